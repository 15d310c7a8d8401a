import type { Context } from '@/lib/access/context';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Review } from '@/lib/core/schemas/review';
import { undoGroup } from '@/lib/memory/undo-group';
import { withNextRevision } from '@/lib/memory/write/scope-lock';
import { getReview } from './show-reviews';
import { findScopeOfReview, loadReview } from './stored-review';

/** Takes a decision back and opens the pair again. A side that has changed since is left alone. */
export async function undoDecision(ctx: Context, id: string): Promise<Review> {
  const scope = await openFoundScope(ctx, await findScopeOfReview(ctx, id), 'curator');
  const { state, decidedAt } = await loadReview(ctx, ctx.db, scope, id);
  const { decision, ...undecided } = state;
  if (decision) {
    await undoGroup(ctx, decision.group, 'The decision in Review was undone.');
    await withNextRevision(ctx, scope, (tx) =>
      tx.review.updateMany({
        where: { id, decidedAt },
        data: { body: ctx.codec.seal(undecided), decidedAt: null },
      }),
    );
  }
  return getReview(ctx, id);
}
