import type { Context } from '@/lib/access/context';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { dayCounter, type DayAt, type Landmark } from '@/lib/core/replay/active-days';
import type { Past, Saying, UseMark } from '@/lib/core/replay/standing';
import type { StoredMemory } from '../stored';

/** An even sample of so many sources tells how a memory grew. */
const SAMPLED_SOURCES = 40;
const SLICE_SOURCES = 1_000;
const SLICE_MEMORIES = 50;

/** What is on record of these memories' pasts, in their order. */
export async function readPasts(
  ctx: Context,
  scopes: readonly Scope[],
  memories: readonly StoredMemory[],
): Promise<Past[]> {
  const sayings = await readSayings(ctx, [...new Set(memories.flatMap(sampleSources))]);
  const uses = await readUses(ctx, memories);
  const fadings = await ctx.db.change.groupBy({
    by: ['entityId'],
    where: {
      entityId: { in: memories.filter(({ status }) => status === 'archived').map(({ id }) => id) },
      action: 'archived',
    },
    _max: { at: true },
  });
  const counters = await readDayCounters(ctx, scopes, memories, uses);
  return memories.map((memory) => ({
    saidMs: memory.at.getTime(),
    storedMs: memory.createdAt.getTime(),
    sources: sampleSources(memory)
      .flatMap((id) => sayings.get(id) ?? [])
      .sort((one, other) => one.saidMs - other.saidMs),
    uses: uses.get(memory.id) ?? [],
    fadedMs: fadings.find(({ entityId }) => entityId === memory.id)?._max.at?.getTime() ?? null,
    instances: memory.instances,
    trace: memory,
    dayAt: counters.get(memory.scopeId) as DayAt,
  }));
}

function sampleSources({ state: { sources } }: StoredMemory): string[] {
  const stride = Math.ceil(sources.length / SAMPLED_SOURCES);
  return sources.filter((_, i) => (sources.length - 1 - i) % stride === 0);
}

async function readSayings(ctx: Context, ids: string[]): Promise<Map<string, Saying>> {
  const sayings = new Map<string, Saying>();
  for (const slice of chunksOf(ids, SLICE_SOURCES)) {
    const rows = await ctx.db.$queryRaw<{ id: string; at: Date; createdAt: Date }[]>`
      SELECT id, at, "createdAt" FROM "Memory"
      WHERE id = ANY(${slice}::uuid[]) AND status <> 'trashed'`;
    for (const { id, at, createdAt } of rows) {
      sayings.set(id, { saidMs: at.getTime(), storedMs: createdAt.getTime() });
    }
  }
  return sayings;
}

async function readUses(
  ctx: Context,
  memories: readonly StoredMemory[],
): Promise<Map<string, UseMark[]>> {
  const used = memories.filter(({ uses }) => uses > 0).map(({ id }) => id);
  const marks = new Map(used.map((id) => [id, [] as UseMark[]]));
  for (const slice of chunksOf(used, SLICE_MEMORIES)) {
    const rows = await ctx.db.$queryRaw<(Omit<UseMark, 'atMs'> & { id: string; at: Date })[]>`
      SELECT "memoryId" AS id, day, max(at) AS at, max(strength) AS strength,
        (sum(count(*)) OVER (PARTITION BY "memoryId" ORDER BY day))::int AS uses
      FROM "Use" WHERE "memoryId" = ANY(${slice}::uuid[]) GROUP BY "memoryId", day ORDER BY day`;
    for (const { id, at, ...mark } of rows) marks.get(id)?.push({ ...mark, atMs: at.getTime() });
  }
  return marks;
}

/** A scope's first and last active days are dated, and so is each on which a memory was used. */
async function readDayCounters(
  ctx: Context,
  scopes: readonly Scope[],
  memories: readonly StoredMemory[],
  uses: Map<string, UseMark[]>,
): Promise<Map<number, DayAt>> {
  const scopeOf = scopeFinder(scopes);
  const rows = await ctx.db.scope.findMany({
    where: { id: { in: [...new Set(memories.map(({ scopeId }) => scopeId))] } },
    select: { id: true, createdAt: true },
  });
  return new Map(
    rows.map(({ id, createdAt }) => {
      const { activeDays, lastActiveDay } = scopeOf(id);
      const landmarks: Landmark[] = [
        { atMs: createdAt.getTime(), day: Math.min(1, activeDays) },
        ...(lastActiveDay ? [{ atMs: Date.parse(lastActiveDay), day: activeDays }] : []),
        ...memories.flatMap((memory) => (memory.scopeId === id && uses.get(memory.id)) || []),
      ];
      return [id, dayCounter(landmarks)];
    }),
  );
}
