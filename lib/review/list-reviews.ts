import type { Context } from '@/lib/access/context';
import { findScopeHeads } from '@/lib/agents/scope-heads';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { Review, ReviewQuery } from '@/lib/core/schemas/review';
import { Prisma } from '@/lib/db/generated/client';
import { openReviewsSql } from './open-reviews';
import { showReviews } from './show-reviews';

const { sql } = Prisma;

export async function listReviews(
  ctx: Context,
  agent: string,
  query: ReviewQuery,
): Promise<Page<Review>> {
  const window = pageWindow(query);
  const { scopes } = await findScopeHeads(ctx, agent, query);
  const scopeIds = scopes.map(({ id }) => id);
  const [reviews, order] =
    query.status === 'open'
      ? [openReviewsSql(scopeIds, ctx.now()), sql`uses DESC, candidates DESC, type, id`]
      : [
          sql`SELECT id, type, "decidedAt" FROM "Review"
            WHERE "scopeId" = ANY(${scopeIds}::int[]) AND "decidedAt" IS NOT NULL`,
          sql`"decidedAt" DESC, id`,
        ];
  const [{ ids, total }] = await ctx.db.$queryRaw<[{ ids: string[]; total: number }]>`
    WITH listed AS (
      SELECT * FROM (${reviews}) r WHERE ${query.type ? sql`type = ${query.type}::"ReviewType"` : sql`true`}
    )
    SELECT (SELECT count(*)::int FROM listed) AS total, ARRAY(
      SELECT listed.id::text AS key FROM listed ORDER BY ${order} LIMIT ${window.take} OFFSET ${window.skip}
    ) AS ids`;
  return pageOf(await showReviews(ctx, agent, ids), total, window);
}
