import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { findScopeHeads } from '@/lib/agents/scope-heads';
import type { ReviewCounts } from '@/lib/core/schemas/review';
import { countHolds } from '@/lib/sleep/holds/count-holds';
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
  // Few scopes have a hold, so only those are read in full.
  const held = await ctx.db.hold.groupBy({ by: ['scopeId'], where: { scopeId: { in: scopeIds } } });
  const scopes = await Promise.all(held.map(({ scopeId }) => findScopeById(ctx, scopeId)));
  return {
    ...pairs,
    holds: await countHolds(
      ctx,
      scopes.filter((scope) => scope !== null),
    ),
  };
}
