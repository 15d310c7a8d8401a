import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import type { GraphQuery } from '@/lib/core/schemas/graph';
import type { Kind } from '@/lib/core/schemas/memory';
import { LEARNED_KINDS } from '@/lib/core/theme';
import { Prisma } from '@/lib/db/generated/client';

const { sql } = Prisma;

export const GENERALISATIONS: Kind[] = ['concept', 'schema'];

/** Facts and messages can be very many, so only those written last compete for a place. */
const POOL = 2_000;

const LATEST_CONFLICTS = 100;

/** The memories that compete for a place on a map. */
export interface Candidates {
  /** Selects their ids, each once. */
  ids: Prisma.Sql;
  /** Those that would belong but do not compete. */
  beyond: number;
}

/** As of an earlier time, what has faded or been superseded since was still there. */
export function shownSql({ asOf, faded }: GraphQuery): Prisma.Sql {
  // What was given an expiry was meant to go, and has not faded.
  const hasFaded = sql`${faded === true}::boolean AND m.status = 'archived' AND m."expiresAt" IS NULL`;
  if (!asOf) return sql`(m.status = 'active' OR (${hasFaded}))`;
  const time = sql`${new Date(asOf)}::timestamptz`;
  return sql`(m.at <= ${time} AND (m.status IN ('active', 'archived')
    OR (m.status = 'superseded' AND m."validTo" > ${time})))`;
}

/** Concepts, schemas, procedures and whatever has a relation or a conflict, unless the query narrows that. */
export async function findCandidates(
  ctx: Context,
  browsing: Browsing,
  query: GraphQuery,
): Promise<Candidates> {
  const { around, topic, kind, fill } = query;
  if (around) return { ids: neighboursSql(browsing, around), beyond: 0 };
  if (topic) {
    const filed = sql`${kindsSql(browsing, GENERALISATIONS)} AND "topicId" = ANY(${topic}::uuid[])`;
    return { ids: filed, beyond: 0 };
  }
  if (kind && GENERALISATIONS.includes(kind)) return { ids: kindsSql(browsing, [kind]), beyond: 0 };
  if (kind) return latestOfKind(ctx, browsing, kind, query);

  const ids = sql`${kindsSql(browsing, [...LEARNED_KINDS])}
    UNION SELECT unnest(ARRAY["sourceId", "targetId"]) FROM "Relation"
    WHERE "scopeId" = ANY(${scopeIdsOf(browsing)}::int[]) AND status = 'active'
    UNION SELECT unnest(ARRAY[source, target]) FROM (${conflictsSql(browsing)}) conflict`;
  if (!fill || (await hasConcepts(ctx, browsing))) return { ids, beyond: 0 };
  const facts = await latestOfKind(ctx, browsing, 'fact', query);
  return { ids: sql`${ids} UNION (${facts.ids})`, beyond: facts.beyond };
}

export function kindsSql(browsing: Browsing, kinds: Kind[]): Prisma.Sql {
  return sql`SELECT id FROM "Memory" m
    WHERE "scopeId" = ANY(${scopeIdsOf(browsing)}::int[]) AND kind = ANY(${kinds}::"Kind"[])`;
}

/** Conflicts that wait in Review. Two facts have no relation for theirs, but contradict all the same. */
export function conflictsSql(browsing: Browsing): Prisma.Sql {
  return sql`SELECT id, "firstId" AS source, "secondId" AS target FROM "Review"
    WHERE "scopeId" = ANY(${scopeIdsOf(browsing)}::int[]) AND "decidedAt" IS NULL AND type = 'conflict'
      AND (SELECT count(*) FROM "Memory" WHERE id IN ("firstId", "secondId") AND status = 'active') = 2
    ORDER BY id DESC LIMIT ${LATEST_CONFLICTS}`;
}

export function scopeIdsOf({ scopes }: Browsing): number[] {
  return scopes.map(({ id }) => id);
}

async function hasConcepts(ctx: Context, browsing: Browsing): Promise<boolean> {
  const found = await ctx.db.$queryRaw<unknown[]>`
    ${kindsSql(browsing, ['concept'])} AND status = 'active' LIMIT 1`;
  return found.length > 0;
}

async function latestOfKind(
  ctx: Context,
  browsing: Browsing,
  kind: Kind,
  query: GraphQuery,
): Promise<Candidates> {
  const shown = shownSql(query);
  const [counted] = await ctx.db.$queryRaw<{ total: number }[]>`
    SELECT count(*)::int AS total FROM (${kindsSql(browsing, [kind])} AND ${shown}) found`;
  return {
    ids: sql`SELECT latest.id FROM unnest(${scopeIdsOf(browsing)}::int[]) AS scope(id), LATERAL (
        SELECT m.id, m."updatedAt" FROM "Memory" m
        WHERE m."scopeId" = scope.id AND m.kind = ${kind}::"Kind" AND ${shown}
        ORDER BY m.revision DESC, m.id DESC LIMIT ${POOL}
      ) latest ORDER BY latest."updatedAt" DESC, latest.id DESC LIMIT ${POOL}`,
    beyond: Math.max(0, (counted?.total ?? 0) - POOL),
  };
}

function neighboursSql(browsing: Browsing, id: string): Prisma.Sql {
  return sql`SELECT ${id}::uuid
    UNION SELECT unnest(ARRAY["sourceId", "targetId"]) FROM "Relation"
    WHERE ("sourceId" = ${id}::uuid OR "targetId" = ${id}::uuid) AND status = 'active'
    UNION SELECT unnest(ARRAY["memoryId", "sourceId"]) FROM "Source"
    WHERE "memoryId" = ${id}::uuid OR "sourceId" = ${id}::uuid
    UNION SELECT unnest(ARRAY[source, target]) FROM (${conflictsSql(browsing)}) conflict
    WHERE ${id}::uuid IN (source, target)`;
}
