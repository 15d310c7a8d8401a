import { isDeepStrictEqual } from 'node:util';
import type { AgentSettings } from '@/lib/core/agent-settings';
import { saysTheSame } from '@/lib/core/memory-state';
import type { Tier } from '@/lib/core/schemas/memory';
import { INITIAL_STRENGTH } from '@/lib/core/strength';
import { isImportant } from '@/lib/core/tiers';
import type { Prisma } from '@/lib/db/generated/client';
import { enqueueRebuild } from '@/lib/db/jobs';
import { versionOf, type MemoryDraft } from './drafts';
import { needsIndexing, type TextIndex } from './index-text';
import { columnsOf } from './memory-columns';
import type { Write } from './write';
import { writePassages } from './write-passages';

type Columns = ReturnType<typeof columnsOf> &
  Pick<
    Prisma.MemoryCreateManyInput,
    'version' | 'tier' | 'revision' | 'updatedAt' | 'successes' | 'failures'
  >;

type TraceColumns = Pick<Prisma.MemoryCreateManyInput, 'strength' | 'strengthDay' | 'perspectives'>;

/** Returns the job that will fill in vectors, if any are missing. */
export async function writeMemories(
  write: Write,
  drafts: readonly MemoryDraft[],
  index: TextIndex,
): Promise<string | null> {
  const { tx, scope } = write;
  if (drafts.length === 0) return null;
  const created = drafts.filter(({ before }) => !before);
  await writeConversations(write, created);
  await tx.memory.createMany({
    data: created.map((draft) => ({
      ...rowOf(write, draft),
      ...freshTrace(write, draft, index),
      id: draft.id,
      scopeId: scope.id,
      createdAt: write.at,
    })),
  });
  for (const draft of drafts) {
    if (!draft.before) continue;
    await tx.memory.update({
      where: { id: draft.id, scopeId: scope.id, version: draft.before.version },
      data: {
        ...rowOf(write, draft),
        ...(draft.trace && freshTrace(write, draft, index)),
        ...(changesEvidence(draft) && draft.after.kind === 'episode' && { learned: false }),
      },
      select: { id: true },
    });
  }
  await writeSources(write, drafts);
  await markDerivedStale(write, drafts.filter(changesEvidence));
  return writePassages(write, drafts.filter(needsIndexing), index);
}

function rowOf({ ctx, scope, at }: Write, draft: MemoryDraft): Columns {
  return {
    ...columnsOf(ctx.codec, draft.after),
    version: versionOf(draft),
    tier: provisionalTier(draft, scope.agent.settings),
    revision: scope.revision,
    updatedAt: at,
    successes: draft.successes,
    failures: draft.failures,
  };
}

/** Holds until a sleep fits the tiers to their budgets. Undefined keeps the memory where it is. */
function provisionalTier(
  { before, after }: MemoryDraft,
  settings: AgentSettings,
): Tier | undefined {
  if (after.status !== 'active') return 'overflow';
  if (isImportant(after, settings)) return 'working';
  return before?.state.status === 'active' ? undefined : 'archival';
}

/** A memory starts in each perspective in proportion to how much it bears on it. */
function freshTrace({ scope }: Write, draft: MemoryDraft, index: TextIndex): TraceColumns {
  const strength = draft.trace?.strength ?? INITIAL_STRENGTH;
  const perspectives =
    draft.trace?.perspectives ??
    Object.fromEntries(
      Object.entries(index(draft.after).bearings).map(([key, share]) => [key, share * strength]),
    );
  return { strength, strengthDay: scope.activeDays, perspectives };
}

async function writeConversations({ ctx, tx, scope }: Write, drafts: MemoryDraft[]): Promise<void> {
  const names = new Set(drafts.flatMap(({ after }) => after.conversation ?? []));
  if (names.size === 0) return;
  await tx.conversation.createMany({
    data: [...names].map((name) => ({
      scopeId: scope.id,
      nameKey: ctx.codec.key(name),
      body: ctx.codec.seal({ name }),
    })),
    skipDuplicates: true,
  });
}

async function writeSources({ tx }: Write, drafts: readonly MemoryDraft[]): Promise<void> {
  const changed = drafts.filter(
    ({ before, after }) => !isDeepStrictEqual(before?.state.sources ?? [], after.sources),
  );
  if (changed.length === 0) return;
  await tx.source.deleteMany({ where: { memoryId: { in: changed.map(({ id }) => id) } } });
  const links = changed.flatMap(({ id, after }) => after.sources.map((source) => [id, source]));
  await tx.$executeRaw`
    INSERT INTO "Source" ("memoryId", "sourceId")
    SELECT * FROM unnest(${links.map(([id]) => id)}::uuid[], ${links.map(([, id]) => id)}::uuid[])`;
}

/** Whether what was learned from this memory may no longer follow from it. */
function changesEvidence({ before, after }: MemoryDraft): boolean {
  if (!before) return false;
  const trashMoved = (before.state.status === 'trashed') !== (after.status === 'trashed');
  return trashMoved || !saysTheSame(before.state, after);
}

async function markDerivedStale({ tx, scope }: Write, drafts: MemoryDraft[]): Promise<void> {
  if (drafts.length === 0) return;
  const { count } = await tx.memory.updateMany({
    where: {
      kind: { in: ['concept', 'schema'] },
      corrected: false,
      sources: { some: { sourceId: { in: drafts.map(({ id }) => id) } } },
    },
    data: { stale: true },
  });
  if (count > 0) await enqueueRebuild(tx, scope.agent.id);
}
