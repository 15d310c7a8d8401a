import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { tripleOf } from '@/lib/core/facts/triple';
import type { Queries } from '@/lib/db/client';
import type { Extraction } from '@/lib/db/generated/client';
import { draftsOf, openFactBook } from '@/lib/memory/facts/fact-book';
import { lookupFor } from '@/lib/memory/facts/place-fact';
import { raiseReviews } from '@/lib/memory/raise-review';
import type { StoredMemory } from '@/lib/memory/stored';
import { readMarks, tombstoneKeysOf, writeMarks } from '@/lib/memory/tombstones';
import type { Plan } from '@/lib/memory/write/commit-changes';
import { keysOfTriple } from '@/lib/memory/write/memory-columns';
import { applyClaim, endingKeyOf, type Desk } from './apply-claim';
import type { Checked } from './check-claim';
import type { Effect } from './learned';
import { isSettled, withdrawFacts } from './withdraw-facts';

export const UNREAD: Extraction[] = ['pending', 'awaited', 'failed'];

export interface Read {
  episode: StoredMemory;
  claims: Checked[];
}

/**
 * Decides what becomes of the claims, and marks their messages with `outcome` in the same commit,
 * so that each is applied once. Without an `outcome` they stay unread.
 */
export async function planFacts(
  ctx: ReasoningContext,
  db: Queries,
  scope: Scope,
  all: readonly Read[],
  outcome: Extraction | null | undefined,
): Promise<Plan<Effect[]>> {
  const rows = await db.memory.findMany({
    where: { id: { in: all.map(({ episode }) => episode.id) } },
    select: { id: true, version: true, status: true, extraction: true, derived: true },
  });
  const unread = rows.filter(({ extraction }) => extraction && UNREAD.includes(extraction));
  // A message that was changed meanwhile stays unread, for the next run.
  const settled = unread.filter(({ id, version, status }) =>
    all.some(
      ({ episode }) => episode.id === id && (episode.version === version || status === 'trashed'),
    ),
  );
  const reads = all.filter(({ episode }) =>
    settled.some(({ id, status }) => id === episode.id && status !== 'trashed'),
  );
  const drawnBefore = settled.flatMap(({ derived }) => derived.map(({ memoryId }) => memoryId));
  const desk = await openDesk(ctx, db, scope, reads, drawnBefore);

  for (const { episode, claims } of scope.learning ? reads : []) {
    const decided = desk.book.pages.filter(
      (page) => page.stored?.state.sources.includes(episode.id) && isSettled(page),
    );
    // A model may word what a person overruled in any way, so it gets no second say on that message.
    if (decided.length > 0 && ctx.reasoner.kind === 'model') continue;
    withdrawFacts(desk.book, episode.id, claims);
    for (const claim of claims) applyClaim(desk, claim);
  }
  return {
    drafts: draftsOf(desk.book),
    result: desk.effects,
    async alongside(tx) {
      const where = { id: { in: settled.map(({ id }) => id) } };
      if (outcome !== undefined)
        await tx.memory.updateMany({ where, data: { extraction: outcome } });
      await writeMarks(tx, scope, desk.newMarks);
      await raiseReviews(ctx, tx, scope, desk.doubts);
    },
  };
}

async function openDesk(
  ctx: ReasoningContext,
  db: Queries,
  scope: Scope,
  reads: readonly Read[],
  drawnBefore: string[],
): Promise<Desk> {
  const { codec } = ctx;
  const all = reads.flatMap(({ claims }) => claims);
  const desk: Desk = {
    codec,
    book: { pages: [] },
    marks: new Map(),
    newMarks: [],
    doubts: [],
    disputes: [],
    effects: [],
  };
  if (all.length + drawnBefore.length === 0) return desk;

  const keys = all.flatMap((each) => [
    ...tombstoneKeysOf(codec, each.state),
    endingKeyOf(codec, each),
  ]);
  const marks = await readMarks(db, scope, keys);
  const lookup = lookupFor(codec, all);
  const ids = [...drawnBefore, ...[...marks.values()].flatMap(({ memoryId }) => memoryId ?? [])];
  for (const { claim, state } of all) {
    const triple = tripleOf(state);
    if (claim.type === 'assertion') ids.push(...claim.contradicts);
    else if (triple) lookup.slotKeys.push(keysOfTriple(codec, triple).slotKey);
  }
  // What they had replaced comes back if they are withdrawn.
  const before = await db.memory.findMany({
    where: { id: { in: drawnBefore } },
    select: { slotKey: true },
  });
  lookup.slotKeys.push(...before.flatMap(({ slotKey }) => slotKey ?? []));
  const book = await openFactBook(ctx, db, scope, { ...lookup, ids });
  const firstId = { in: book.pages.map(({ id }) => id) };
  const reviews =
    book.pages.length < 2
      ? []
      : await db.review.findMany({ where: { firstId, type: 'conflict', decidedAt: null } });
  return {
    ...desk,
    marks,
    book,
    disputes: reviews.map((review) => [review.firstId, review.secondId]),
  };
}
