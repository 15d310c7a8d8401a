// What Learn reads of a scope's past. Each query walks an index for a fixed number of rows at most,
// so that a sleep's cost follows what is new.
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { Prisma } from '@/lib/db/generated/client';
import { readEvidence, SUPPORTING, type Reading, type Sized } from '../reading';

/** How far back a batch looks for evidence that was too little on its own. */
const EARLIER_ROWS = { episode: 600, fact: 300 } as const;
const EARLIER_BYTES = 4_000_000;

const EVIDENCE_PER_CONCEPT = 5;

/** So that a young scope can have its first concepts from three episodes each. */
const FIRST_CONCEPTS = 4;

/** With more concepts than this, only what is new makes room for others. */
const COUNTED_CONCEPTS = 2_000;

/** The memories of one kind that were written last, among those that a sleep has read. */
export function latestLearned(
  scope: Scope,
  kind: 'episode' | 'fact',
  limit: number,
  status = 'active',
): Prisma.Sql {
  return Prisma.sql`
    SELECT * FROM "Memory"
    WHERE learned AND kind = ${kind}::"Kind" AND status = ${status}::"Status" AND "scopeId" = ${scope.id}
    ORDER BY "updatedAt" DESC LIMIT ${limit}`;
}

export async function readEarlier(ctx: Context, scope: Scope): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const kind of ['episode', 'fact'] as const) {
    const latest = await ctx.db.$queryRaw<Sized[]>`
      SELECT id, octet_length(body) AS bytes
      FROM (${latestLearned(scope, kind, EARLIER_ROWS[kind])}) m ORDER BY at DESC, id DESC`;
    const [rows = []] = chunksOf(latest, Infinity, EARLIER_BYTES, ({ bytes }) => bytes);
    readings.push(...(await readEvidence(ctx, scope, rows.toReversed(), { withVectors: true })));
  }
  return readings;
}

export function keepLatest(readings: readonly Reading[]): Reading[] {
  return (['episode', 'fact'] as const).flatMap((kind) =>
    readings.filter((each) => each.kind === kind).slice(-EARLIER_ROWS[kind]),
  );
}

/** How many concepts a scope may still form, as evidence is read and concepts are made. */
interface Allowance {
  room(): number;
  count(evidence: readonly Reading[], created: number): void;
}

/** A fact that has a source is counted with that source. */
export async function openAllowance(
  ctx: Context,
  scope: Scope,
  freshCount: number,
): Promise<Allowance> {
  const count = async (rows: Prisma.Sql): Promise<number> => {
    const [row] = await ctx.db.$queryRaw<{ n: number }[]>`SELECT count(*)::int AS n FROM ${rows}`;
    return row?.n ?? 0;
  };
  let concepts = await count(Prisma.sql`(
    SELECT instances FROM "Memory" WHERE "scopeId" = ${scope.id} AND kind IN ('concept', 'schema')
      AND status IN ('active', 'archived') LIMIT ${COUNTED_CONCEPTS}) m WHERE instances > 0`);
  let evidence = concepts >= COUNTED_CONCEPTS ? concepts * EVIDENCE_PER_CONCEPT : 0;
  // More than this would make room that the new evidence could not fill.
  const enough = (concepts + (evidence > 0 ? 0 : freshCount)) * EVIDENCE_PER_CONCEPT;
  for (const kind of ['episode', 'fact'] as const) {
    for (const status of SUPPORTING) {
      if (evidence >= enough) continue;
      const rows = latestLearned(scope, kind, enough - evidence, status);
      evidence += await count(Prisma.sql`(${rows}) m WHERE kind = 'episode' OR instances = 0`);
    }
  }
  return {
    room: () =>
      Math.max(0, Math.max(FIRST_CONCEPTS, Math.floor(evidence / EVIDENCE_PER_CONCEPT)) - concepts),
    count(readings, created) {
      evidence += readings.filter(
        ({ kind, sources }) => kind === 'episode' || (kind === 'fact' && sources.length === 0),
      ).length;
      concepts += created;
    },
  };
}
