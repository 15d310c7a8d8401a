import type { Context } from '@/lib/access/context';
import type { ScopeHead } from '@/lib/agents/scope-heads';
import type { AgentSettings } from '@/lib/core/agent-settings';
import { kindSchema, type Kind } from '@/lib/core/schemas/memory';
import type { ByKind } from '@/lib/core/schemas/overview';
import { Prisma } from '@/lib/db/generated/client';
import { strengthSql } from '@/lib/memory/strength-sql';
import { sumByKind, type Specimen } from './statistics';

const { sql } = Prisma;

/** A kind with up to this many memories is read in full. The others share a sample of about this size. */
export const READ_MEMORIES = 2_000;

export interface Census {
  kinds: ByKind;
  unlearned: number;
  specimens: Specimen[];
  estimated: boolean;
}

/** Counts come from an index alone. The rows themselves are wide, so only a bounded number is read. */
export async function takeCensus(
  ctx: Context,
  settings: AgentSettings,
  scopes: readonly ScopeHead[],
): Promise<Census> {
  const ids = scopes.map(({ id }) => id);
  const tallies = await ctx.db.$queryRaw<{ kind: Kind; memories: number; unlearned: number }[]>`
    SELECT k.kind, t.* FROM unnest(${kindSchema.options}::"Kind"[]) AS k(kind), LATERAL (
      SELECT count(*)::int AS memories, count(*) FILTER (WHERE NOT learned)::int AS unlearned
      FROM "Memory" WHERE "scopeId" = ANY(${ids}::int[]) AND kind = k.kind AND status = 'active'
    ) t`;
  const kinds = sumByKind(tallies, ({ memories }) => memories);
  const large = kindSchema.options.filter((kind) => kinds[kind] > READ_MEMORIES);
  const small = kindSchema.options.filter((kind) => kinds[kind] > 0 && !large.includes(kind));

  const read = (rows: Prisma.Sql): Promise<Omit<Specimen, 'weight'>[]> => ctx.db.$queryRaw`
    SELECT m.kind, (extract(epoch FROM m.at) * 1000)::float8 AS "atMs", m."promptBytes" AS bytes,
      ${strengthSql(settings)} AS strength
    FROM (${rows}) m JOIN "Scope" s ON s.id = m."scopeId"`;
  const found = await read(sql`
    SELECT * FROM "Memory"
    WHERE "scopeId" = ANY(${ids}::int[]) AND kind = ANY(${small}::"Kind"[]) AND status = 'active'`);
  if (large.length > 0) {
    const total = tallies.reduce((sum, { memories }) => sum + memories, 0);
    const sample = await read(sampleSql(ids, READ_MEMORIES / total));
    found.push(...sample.filter(({ kind }) => large.includes(kind)));
  }
  const counted = sumByKind(found, () => 1);
  return {
    kinds,
    unlearned: tallies.find(({ kind }) => kind === 'episode')?.unlearned ?? 0,
    specimens: found.map((row) => ({ ...row, weight: kinds[row.kind] / counted[row.kind] })),
    estimated: large.length > 0,
  };
}

/**
 * About this share of the active memories, picked from an index by a hash of their ids, so that the
 * same ones are picked each time and a chart does not tremble.
 */
function sampleSql(scopeIds: number[], share: number): Prisma.Sql {
  return sql`
    SELECT * FROM "Memory" WHERE id = ANY(ARRAY(
      SELECT id FROM "Memory" WHERE "scopeId" = ANY(${scopeIds}::int[]) AND status = 'active'
        AND uuid_hash(id) & 1048575 < ${Math.ceil(share * 2 ** 20)}::int
    ))`;
}
