import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { Choice, Review } from '@/lib/core/schemas/review';
import type { Queries } from '@/lib/db/client';
import type { Review as ReviewRow } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { openRow, type StoredMemory } from '@/lib/memory/stored';

/** A review's sealed `body`. `group` names the changes that its decision made. */
export interface ReviewState {
  reason: string;
  decision?: { choice: Choice; by: string; group: string };
}

export interface StoredReview extends ReviewRow {
  state: ReviewState;
  older: StoredMemory;
  newer: StoredMemory;
}

export async function findScopeOfReview(ctx: Context, id: string): Promise<Scope> {
  const row = await ctx.db.review.findUnique({ where: { id }, select: { scopeId: true } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!scope) throw notFound('review', id);
  return scope;
}

/** In the order of `ids`, with their sides. Those that are gone, or lie outside `scopes`, are left out. */
export async function loadReviews(
  ctx: Context,
  db: Queries,
  scopes: readonly Scope[],
  ids: string[],
): Promise<StoredReview[]> {
  const rows = await db.review.findMany({ where: { id: { in: ids } } });
  const sideIds = rows.flatMap(({ firstId, secondId }) => [firstId, secondId]);
  const sides = new Map((await loadMemories(ctx, db, scopes, sideIds)).map((m) => [m.id, m]));
  return rows
    .toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .flatMap((row) => {
      const [first, second] = [sides.get(row.firstId), sides.get(row.secondId)];
      if (!first || !second) return [];
      // Ids rise with time, which settles two that were said at once.
      const [older, newer] = first.at <= second.at ? [first, second] : [second, first];
      return [{ ...openRow<ReviewState, ReviewRow>(ctx.codec, row), older, newer }];
    });
}

export async function loadReview(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
): Promise<StoredReview> {
  const [review] = await loadReviews(ctx, db, [scope], [id]);
  if (!review) throw notFound('review', id);
  return review;
}

/** `openReviewsSql` draws the same line in the database. */
export function statusOf({ decidedAt, older, newer }: StoredReview, now: Date): Review['status'] {
  if (decidedAt) return 'decided';
  const isCurrent = ({ status, validTo }: StoredMemory): boolean =>
    status === 'active' && (validTo === null || validTo > now);
  return isCurrent(older) && isCurrent(newer) ? 'open' : 'lapsed';
}
