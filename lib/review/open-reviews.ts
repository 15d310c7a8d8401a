import { Prisma } from '@/lib/db/generated/client';

/**
 * The undecided pairs of these scopes whose sides are both current, with how much they are used.
 * The aggregate makes the planner look each pair up by id, where a join could scan all memories.
 */
export function openReviewsSql(scopeIds: number[], now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT r.id, r."scopeId", r.type, pair.uses, pair.candidates FROM "Review" r, LATERAL (
      SELECT sum(uses) AS uses, sum(candidates) AS candidates, count(*) FILTER (
        WHERE status = 'active' AND ("validTo" IS NULL OR "validTo" > ${now.toISOString()}::timestamptz)
      ) AS sides
      FROM "Memory" WHERE id IN (r."firstId", r."secondId")
    ) pair
    WHERE r."scopeId" = ANY(${scopeIds}::int[]) AND r."decidedAt" IS NULL AND pair.sides = 2`;
}
