import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import type { GraphQuery } from '@/lib/core/schemas/graph';
import { Prisma } from '@/lib/db/generated/client';
import { scopesSql, strengthSql } from '../strength-sql';
import { conflictsSql, scopeIdsOf, shownSql, type Candidates } from './candidates';

const { sql } = Prisma;

/** Fewer than these to a topic, and a map is all boxes. */
const NODES_PER_TOPIC = 4;
/** Of `limit`, what has faded gets at most one part in so many, and so do contradictions. */
const PARTS = 5;

interface Ranking {
  ids: string[];
  hidden: number;
}

/**
 * The candidates that get a place: the centre, both ends of the strongest contradictions, then the
 * weightiest topics with their weightiest concepts. A topic's later members count for less, so that
 * one large topic does not take the whole map.
 */
export async function rankCandidates(
  ctx: Context,
  browsing: Browsing,
  candidates: Candidates,
  query: GraphQuery,
): Promise<Ranking> {
  const { around = null, asOf, kind, limit } = query;
  const centre = sql`(m.id = ${around}::uuid) IS TRUE`;
  const ofKind = kind ? sql`m.kind = ${kind}::"Kind"` : sql`TRUE`;
  const part = Math.ceil(limit / PARTS);
  const rows = await ctx.db.$queryRaw<{ id: string; total: number }[]>`
    WITH contested AS (
      SELECT unnest(ARRAY["sourceId", "targetId"]) AS id FROM (
        SELECT "sourceId", "targetId", strength FROM "Relation"
        WHERE "scopeId" = ANY(${scopeIdsOf(browsing)}::int[])
          AND type = 'contradicts' AND status = 'active'
        UNION ALL SELECT source, target, 0 FROM (${conflictsSql(browsing)}) conflict
        ORDER BY strength DESC, "sourceId" DESC LIMIT ${Math.floor(part / 2)}
      ) strongest
    ), weighed AS (
      SELECT m.id, m."topicId", ${centre} AS centre,
        m.kind IN ('concept', 'schema', 'procedure') AS general,
        m.status = 'archived' AND ${!asOf}::boolean AS faded,
        ${strengthSql(browsing.agent.settings)} * ln(2.0::float8 + m.instances) AS weight
      -- OFFSET keeps each look-up on the primary key: joined freely, the planner reads the whole table.
      FROM (${candidates.ids}) AS candidate(id),
        LATERAL (SELECT * FROM "Memory" WHERE id = candidate.id OFFSET 0) m
        JOIN ${scopesSql(browsing.scopes)} ON s.id = m."scopeId"
      WHERE (${shownSql(query)} AND ${ofKind}) OR ${centre}
    ), placed AS (
      SELECT *, (count(*) OVER ())::int AS total,
        sum(weight::numeric) OVER (PARTITION BY "topicId") AS "topicWeight",
        row_number() OVER (PARTITION BY "topicId" ORDER BY weight DESC, id) AS place,
        row_number() OVER (PARTITION BY faded ORDER BY weight DESC, id) AS "fadedPlace"
      FROM weighed
    )
    SELECT id, total FROM placed
    ORDER BY centre DESC, id IN (SELECT id FROM contested) DESC,
      faded AND "fadedPlace" > ${part}, general DESC,
      "topicId" IS NOT NULL AND dense_rank() OVER (ORDER BY "topicWeight" DESC, "topicId")
        > ${Math.ceil(limit / NODES_PER_TOPIC)},
      faded AND general DESC, weight / sqrt(place) DESC, id
    LIMIT ${limit}`;
  return {
    ids: rows.map(({ id }) => id),
    hidden: (rows[0]?.total ?? 0) - rows.length + candidates.beyond,
  };
}
