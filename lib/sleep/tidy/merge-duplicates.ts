import { chunksOf } from '@/lib/core/chunks';
import type { Kind } from '@/lib/core/schemas/memory';
import { mayBeSame, STATEMENT_CHARS, statementOf } from '@/lib/core/tidy/sameness';
import { loadMemories } from '@/lib/memory/load-memories';
import { OPEN_REVIEW, raiseReviews, type Doubt } from '@/lib/memory/raise-review';
import type { StoredMemory } from '@/lib/memory/stored';
import { findVetoed } from '../holds/screen-steps';
import { draftMerge } from './draft-merge';
import { findLookalikes, type IdPair } from './find-lookalikes';
import type { Tidying } from './tidying';

const MERGING_KINDS: Kind[] = ['fact', 'concept', 'schema'];
const PAIRS_PER_CALL = 30;
/** Review is a person's time, so one sleep asks little of it, and nothing while this many wait. */
const DOUBTS_PER_SLEEP = 5;
const OPEN_DOUBTS = 20;

const MERGED = 'The two say the same in other words.';
const DOUBTED = 'They may say the same in other words.';

type Pair = [kept: StoredMemory, absorbed: StoredMemory];

/** Merges what says the same, and returns how many unsure pairs went to Review. */
export async function mergeDuplicates(tidying: Tidying): Promise<number> {
  const { ctx, scope, ledger, signal, mark } = tidying;
  const absorbed = new Set<string>();
  const doubted: Pair[] = [];
  for (const kind of MERGING_KINDS) {
    for await (const lookalikes of findLookalikes(ctx, scope, kind, mark.tidiedRevision)) {
      const same: Pair[] = [];
      for (const pairs of chunksOf(await readPairs(tidying, lookalikes), PAIRS_PER_CALL)) {
        signal.throwIfAborted();
        const verdicts = await ctx.reasoner.compare(
          pairs.map(([one, other]) => [statementOf(one.state), statementOf(other.state)]),
          signal,
        );
        pairs.forEach((pair, i) => {
          if (verdicts[i] === 'same' && !isPersons(pair[1])) same.push(pair);
          else if (verdicts[i] !== 'different' && doubted.length < OPEN_DOUBTS) doubted.push(pair);
        });
      }
      const merges = same
        .sort(([one], [other]) => byClaim(one, other))
        .filter(([kept, { id }]) => {
          return !absorbed.has(kept.id) && !absorbed.has(id) && absorbed.add(id);
        });
      await ledger.foresee(scope, merges.length);
      for (const pair of merges) await merge(tidying, pair);
    }
  }
  return raiseDoubts(
    tidying,
    doubted.filter((pair) => !pair.some(({ id }) => absorbed.has(id))),
  );
}

/** What a person pinned, corrected or wrote as a concept, sleep never merges away. */
function isPersons({ state }: StoredMemory): boolean {
  return state.pinned || state.corrected || (state.kind !== 'fact' && !state.reasoner);
}

/** Who is kept: a person's, then the most used, the best supported, and the oldest. */
function byClaim(one: StoredMemory, other: StoredMemory): number {
  return (
    Number(isPersons(other)) - Number(isPersons(one)) ||
    other.uses - one.uses ||
    other.instances - one.instances ||
    one.id.localeCompare(other.id)
  );
}

/** The pairs that memory's own rules allow to be one, and on which no person has been asked. */
async function readPairs({ ctx, scope }: Tidying, lookalikes: IdPair[]): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const slice of chunksOf(lookalikes, PAIRS_PER_CALL)) {
    const ids = [...new Set(slice.flat())];
    const vetoed = await findVetoed(ctx.db, ids);
    const asked = await ctx.db.review.findMany({
      where: { firstId: { in: ids }, secondId: { in: ids } },
      select: { firstId: true, secondId: true },
    });
    const memories = (await loadMemories(ctx, ctx.db, [scope], ids)).filter(
      ({ id, status, stale, state }) =>
        status === 'active' &&
        !stale &&
        !vetoed.has(id) &&
        statementOf(state).length <= STATEMENT_CHARS,
    );
    for (const pair of slice) {
      const [kept, absorbed] = memories.filter(({ id }) => pair.includes(id)).sort(byClaim);
      if (!kept || !absorbed || !mayBeSame(kept.state, absorbed.state)) continue;
      if (asked.some(({ firstId, secondId }) => pair.includes(firstId) && pair.includes(secondId)))
        continue;
      pairs.push([kept, absorbed]);
    }
  }
  return pairs;
}

/** The pair as it is now, unless one of them has gone or says something else. */
function stillAsJudged(judged: Pair, present: StoredMemory[]): Pair | null {
  const [kept, absorbed] = judged.map(({ id, state }) =>
    present.find(
      (each) =>
        each.id === id &&
        each.status === 'active' &&
        statementOf(each.state) === statementOf(state),
    ),
  );
  return kept && absorbed && mayBeSame(kept.state, absorbed.state) ? [kept, absorbed] : null;
}

async function merge({ ctx, scope, ledger, signal }: Tidying, judged: Pair): Promise<void> {
  signal.throwIfAborted();
  await ledger.commit(
    scope,
    async (db) => {
      const ids = judged.map(({ id }) => id);
      const pair = stillAsJudged(judged, await loadMemories(ctx, db, [scope], ids));
      if (!pair) return { drafts: [], result: null };
      const [kept, absorbed] = pair;
      const drafts = await draftMerge(ctx, db, scope, { kept, absorbed, reason: MERGED });
      return { drafts, result: null };
    },
    'merged',
  );
}

async function raiseDoubts({ ctx, scope, ledger }: Tidying, doubted: Pair[]): Promise<number> {
  if (doubted.length === 0) return 0;
  const raised = await ledger.commit(scope, async (db) => {
    const open = await db.review.count({
      where: { ...OPEN_REVIEW, scopeId: scope.id, type: 'duplicate' },
    });
    const present = await loadMemories(
      ctx,
      db,
      [scope],
      doubted.flat().map(({ id }) => id),
    );
    const doubts = doubted
      .filter((pair) => stillAsJudged(pair, present))
      .slice(0, Math.max(0, Math.min(DOUBTS_PER_SLEEP, OPEN_DOUBTS - open)))
      .map(([one, other]): Doubt => ({
        type: 'duplicate',
        ids: [one.id, other.id],
        reason: DOUBTED,
      }));
    return {
      drafts: [],
      result: doubts.length,
      alongside: (tx) => raiseReviews(ctx, tx, scope, doubts),
    };
  });
  return raised ?? 0;
}
