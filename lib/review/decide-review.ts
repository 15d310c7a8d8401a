import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, notFound } from '@/lib/core/errors';
import type { BulkDecision, BulkOutcome, Decision, Review } from '@/lib/core/schemas/review';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { planDecision } from './plan-decision';
import { getReview } from './show-reviews';
import {
  findScopeOfReview,
  loadReview,
  statusOf,
  type ReviewState,
  type StoredReview,
} from './stored-review';

export async function decideReview(ctx: Context, id: string, decision: Decision): Promise<Review> {
  await commitDecision(ctx, await findScopeOfReview(ctx, id), id, decision);
  return getReview(ctx, id);
}

/** One commit each, since deciding a pair can make another lapse. What cannot be decided is skipped. */
export async function decideReviews(
  ctx: Context,
  agent: string,
  { ids, choice }: BulkDecision,
): Promise<BulkOutcome> {
  permitAddress(ctx.caller, 'curator', { agent });
  await findBrowsingScopes(ctx, agent, { own: true });
  const outcome: BulkOutcome = { decided: [], skipped: [] };
  for (const id of new Set(ids)) {
    try {
      const scope = await findScopeOfReview(ctx, id);
      if (scope.agent.id !== agent) throw notFound('review', id);
      await commitDecision(ctx, scope, id, { choice });
      outcome.decided.push(id);
    } catch (error) {
      if (!(error instanceof DormouseError)) throw error;
      outcome.skipped.push({ id, reason: error.message });
    }
  }
  return outcome;
}

async function commitDecision(
  ctx: Context,
  found: Scope,
  id: string,
  decision: Decision,
): Promise<void> {
  const scope = await openFoundScope(ctx, found, 'curator');
  const group = uuid();
  await commitChanges(ctx, scope, { cause: 'review', group }, async (db) => {
    const review = await loadReview(ctx, db, scope, id);
    checkOpen(review, decision, ctx.now());
    const state: ReviewState = {
      ...review.state,
      decision: { choice: decision.choice, by: ctx.caller.name, group },
    };
    return {
      drafts: await planDecision(ctx, db, scope, review, decision),
      result: null,
      alongside: (tx) =>
        tx.review.update({
          where: { id },
          data: { body: ctx.codec.seal(state), decidedAt: ctx.now() },
        }),
    };
  });
}

function checkOpen(review: StoredReview, { versions }: Decision, now: Date): void {
  const status = statusOf(review, now);
  if (status === 'decided')
    throw new DormouseError('conflict', 'This pair has been decided already.');
  if (status === 'lapsed')
    throw new DormouseError('conflict', 'One of this pair is no longer current.');
  if (
    versions &&
    (versions.older !== review.older.version || versions.newer !== review.newer.version)
  ) {
    throw new DormouseError('conflict', 'versions: one of this pair has changed since you looked.');
  }
}
