import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { invalidRequest } from '@/lib/core/errors';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationState } from '@/lib/core/schemas/relation';
import type { Decision } from '@/lib/core/schemas/review';
import type { Queries } from '@/lib/db/client';
import { obstacleToMerge, planMerge } from '@/lib/memory/merge/plan-merge';
import { openRow, type StoredMemory } from '@/lib/memory/stored';
import { draftChange, type Draft, type MemoryDraft } from '@/lib/memory/write/drafts';
import type { StoredReview } from './stored-review';

/** What a decision changes. However a pair is settled, it no longer stands as a contradiction. */
export async function planDecision(
  ctx: Context,
  db: Queries,
  scope: Scope,
  review: StoredReview,
  decision: Decision,
): Promise<Draft[]> {
  const drafts = [
    ...(await planSides(ctx, db, scope, review, decision)),
    ...(await planWithdrawal(ctx, db, review)),
  ];
  // A merge drops the relation too, but only the withdrawal closes it to sleep, so the later wins.
  return [...new Map(drafts.map((draft) => [draft.id, draft])).values()];
}

async function planSides(
  ctx: Context,
  db: Queries,
  scope: Scope,
  review: StoredReview,
  { choice, other, content }: Decision,
): Promise<Draft[]> {
  const { type, older, newer } = review;
  if (choice === 'keepBoth') return [];
  if (choice === 'merge') {
    const reason = 'A person merged the two in Review.';
    const merge = mergeOf(review, content?.trim());
    const drafts = await planMerge(ctx, db, scope, { ...merge, reason });
    // New words are the person's, so a rebuild has no quotation of its own to take back.
    if (merge.fields && drafts[0]?.entity === 'memory') delete drafts[0].after.reasoner;
    return drafts;
  }
  const [kept, dropped] = choice === 'keepOlder' ? [older, newer] : [newer, older];
  if (type === 'duplicate' && !other && !obstacleToMerge(kept, dropped)) {
    const reason = 'A person kept one of two duplicates in Review.';
    return planMerge(ctx, db, scope, { kept, absorbed: dropped, reason });
  }
  // What was said later cannot have given way to what was said before it, so it was wrong.
  const fate = other ?? (dropped === older ? 'superseded' : 'trashed');
  if (fate === 'superseded') return [draftSupersession(dropped, kept, ctx.now())];
  return [
    draftChange(
      'memory',
      dropped,
      { status: 'trashed' },
      'A person kept another in its place in Review.',
    ),
  ];
}

function draftSupersession(dropped: StoredMemory, kept: StoredMemory, now: Date): MemoryDraft {
  const since = ({ state }: StoredMemory): string => state.validFrom ?? state.at;
  const validTo =
    [since(kept), now.toISOString()].find((end) => Date.parse(end) >= Date.parse(since(dropped))) ??
    since(dropped);
  const fields: Partial<MemoryState> = {
    status: 'superseded',
    supersededBy: kept.id,
    // Sleep and rebuilds bring back a superseded concept unless it is closed to them.
    ...(dropped.kind === 'fact' ? { validTo } : { corrected: true }),
  };
  return draftChange('memory', dropped, fields, 'A person found it outdated in Review.');
}

/** The side whose wording is wanted lives on, else the more used one, else the newer. */
function mergeOf(
  { type, older, newer }: StoredReview,
  content: string | undefined,
): { kept: StoredMemory; absorbed: StoredMemory; fields?: Partial<MemoryState> } {
  const worded = [newer, older].find(({ state }) => state.content === content);
  if (type === 'conflict' && (content === undefined || worded)) {
    throw invalidRequest('content: merging a conflict needs a new wording that covers both sides.');
  }
  const kept = worded ?? (older.uses > newer.uses ? older : newer);
  const absorbed = kept === older ? newer : older;
  if (content === undefined || worded) return { kept, absorbed };
  // A fact keeps its value only where both sides had it and the new words still say it.
  const { value } = kept.state;
  const isLost = !!value && (value !== absorbed.state.value || !content.includes(value));
  return { kept, absorbed, fields: { content, corrected: true, ...(isLost && { value: null }) } };
}

async function planWithdrawal(ctx: Context, db: Queries, review: StoredReview): Promise<Draft[]> {
  const ends = { in: [review.firstId, review.secondId] };
  const rows = await db.relation.findMany({
    where: { sourceId: ends, targetId: ends, type: 'contradicts', status: 'active' },
  });
  return rows.map((row) =>
    draftChange(
      'relation',
      openRow<RelationState, typeof row>(ctx.codec, row),
      { status: 'trashed', corrected: true },
      'A person settled it in Review.',
    ),
  );
}
