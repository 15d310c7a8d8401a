import type { Context } from '@/lib/access/context';
import { findScopeOfMemory } from '@/lib/memory/load-memories';
import { raiseReviews, type Doubt } from '@/lib/memory/raise-review';
import { withNextRevision } from '@/lib/memory/write/scope-lock';

const REASONS = {
  conflict: 'They cannot both be true, and neither says that something changed.',
  duplicate: 'They may say the same thing.',
};

/** Sends two memories to Review, as extraction and sleep do, and gives the review's id. */
export async function raisePair(ctx: Context, type: Doubt['type'], one: string, other: string) {
  const scope = await findScopeOfMemory(ctx, one);
  await withNextRevision(ctx, scope, (tx) =>
    raiseReviews(ctx, tx, scope, [{ type, ids: [one, other], reason: REASONS[type] }]),
  );
  const ends = { in: [one, other] };
  return (await ctx.db.review.findFirstOrThrow({ where: { firstId: ends, secondId: ends } })).id;
}
