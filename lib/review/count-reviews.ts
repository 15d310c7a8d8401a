import type { Context } from '@/lib/access/context';
import { visibleTo } from '@/lib/agents/scope';
import { findScopeHeads } from '@/lib/agents/scope-heads';
import type { ReviewCounts } from '@/lib/core/schemas/review';
import { waitingIn } from '@/lib/sleep/holds/waiting-in';
import { openReviewsSql } from './open-reviews';

type Tally = { scopeId: number } & Partial<ReviewCounts>;

/** What waits for a person, as far as the caller may see it. */
export async function countReviews(
  ctx: Context,
  agent: string,
  browse: { user?: string; own?: boolean },
): Promise<ReviewCounts> {
  return sumOf(await tally(ctx, (await findScopeHeads(ctx, agent, browse)).scopes));
}

/** The same for each of many agents, in a fixed number of statements. */
export async function countReviewsOfEach(
  ctx: Context,
  agentIds: string[],
): Promise<(agent: string) => ReviewCounts> {
  const scopes = await ctx.db.scope.findMany({
    where: {
      AND: [visibleTo(ctx.caller), { agentId: { in: agentIds } }],
      OR: [{ reviews: { some: { decidedAt: null } } }, { holds: { some: {} } }],
    },
    select: { id: true, agentId: true },
  });
  const agentOf = new Map(scopes.map(({ id, agentId }) => [id, agentId]));
  const tallies = await tally(ctx, scopes);
  return (agent) => sumOf(tallies.filter(({ scopeId }) => agentOf.get(scopeId) === agent));
}

async function tally(ctx: Context, scopes: readonly { id: number }[]): Promise<Tally[]> {
  const scopeIds = scopes.map(({ id }) => id);
  const pairs = await ctx.db.$queryRaw<Tally[]>`
    SELECT "scopeId", count(*) FILTER (WHERE type = 'conflict')::int AS conflicts,
      count(*) FILTER (WHERE type = 'duplicate')::int AS duplicates
    FROM (${openReviewsSql(scopeIds, ctx.now())}) r GROUP BY 1`;
  const held = await ctx.db.hold.groupBy({
    by: ['scopeId'],
    where: waitingIn(scopes),
    _count: true,
  });
  return [...pairs, ...held.map(({ scopeId, _count }) => ({ scopeId, holds: _count }))];
}

function sumOf(tallies: Tally[]): ReviewCounts {
  const sum = (field: keyof ReviewCounts): number =>
    tallies.reduce((total, each) => total + (each[field] ?? 0), 0);
  return { conflicts: sum('conflicts'), duplicates: sum('duplicates'), holds: sum('holds') };
}
