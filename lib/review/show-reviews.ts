import type { Context } from '@/lib/access/context';
import { findRecallScopes, findScopeById } from '@/lib/agents/find-scopes';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';
import type { Review, ReviewSide } from '@/lib/core/schemas/review';
import { showMemories } from '@/lib/memory/load-memories';
import { obstacleToMerge } from '@/lib/memory/merge/plan-merge';
import { toMemory, type StoredMemory } from '@/lib/memory/stored';
import { findScopeOfReview, loadReviews, statusOf } from './stored-review';

const SHOWN_SOURCES = 3;
const SOURCE_CHARS = 600;

/** Those of these reviews, and the agent's own, where a source can lie too. */
async function findScopesFor(ctx: Context, agent: string, ids: string[]): Promise<Scope[]> {
  const groups = await ctx.db.review.groupBy({ by: ['scopeId'], where: { id: { in: ids } } });
  const found = await Promise.all(groups.map(({ scopeId }) => findScopeById(ctx, scopeId)));
  return [...(await findRecallScopes(ctx, { agent })), ...found.filter((scope) => scope !== null)];
}

/** As callers see them, in the order of `ids`. */
export async function showReviews(ctx: Context, agent: string, ids: string[]): Promise<Review[]> {
  const scopes = await findScopesFor(ctx, agent, ids);
  const scopeOf = scopeFinder(scopes);
  const reviews = await loadReviews(ctx, ctx.db, scopes, ids);
  const shownOf = ({ state }: StoredMemory): string[] => state.sources.slice(-SHOWN_SOURCES);
  const sourceIds = reviews.flatMap(({ older, newer }) => [older, newer].flatMap(shownOf));
  const sources = new Map(
    (await showMemories(ctx, scopes, sourceIds)).map((source) => [
      source.id,
      { ...source, content: shorten(source.content, SOURCE_CHARS) },
    ]),
  );
  const sideOf = (memory: StoredMemory): ReviewSide => ({
    memory: toMemory(memory, scopeOf(memory.scopeId)),
    sources: shownOf(memory).flatMap((id) => sources.get(id) ?? []),
  });
  return reviews.map((review) => {
    const {
      older,
      newer,
      decidedAt,
      state: { reason, decision },
    } = review;
    const scope = scopeOf(review.scopeId);
    return {
      id: review.id,
      agent: scope.agent.id,
      user: scope.user,
      type: review.type,
      status: statusOf(review, ctx.now()),
      reason,
      older: sideOf(older),
      newer: sideOf(newer),
      uses: older.uses + newer.uses,
      canMerge: obstacleToMerge(older, newer) === null,
      decision:
        decision && decidedAt
          ? { choice: decision.choice, by: decision.by, at: decidedAt.toISOString() }
          : null,
      createdAt: review.createdAt.toISOString(),
    };
  });
}

export async function getReview(ctx: Context, id: string): Promise<Review> {
  const [review] = await showReviews(ctx, (await findScopeOfReview(ctx, id)).agent.id, [id]);
  if (!review) throw notFound('review', id);
  return review;
}
