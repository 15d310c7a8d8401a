import type { Context } from '@/lib/access/context';
import { findScopeHeads } from '@/lib/agents/scope-heads';
import type { ReviewCounts } from '@/lib/core/schemas/review';
import { openReviewsSql } from './open-reviews';

/** What waits for a person, as far as the caller may see it. */
export async function countReviews(
  ctx: Context,
  agent: string,
  browse: { user?: string; own?: boolean } = {},
): Promise<ReviewCounts> {
  const scopeIds = (await findScopeHeads(ctx, agent, browse)).scopes.map(({ id }) => id);
  const [pairs] = await ctx.db.$queryRaw<[Omit<ReviewCounts, 'holds'>]>`
    SELECT count(*) FILTER (WHERE type = 'conflict')::int AS conflicts,
      count(*) FILTER (WHERE type = 'duplicate')::int AS duplicates
    FROM (${openReviewsSql(scopeIds, ctx.now())}) r`;
  return { ...pairs, holds: await ctx.db.hold.count({ where: { scopeId: { in: scopeIds } } }) };
}
