import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import type { Step } from './candidate';
import { keywordSetsOf, type KeywordSets } from './keyword-sets';
import { total, type Matcher } from './matches';
import type { Scan } from './shortlist';

/** The share of its match that a message lends, by its place as seen from the borrower. */
const NEIGHBOURS = [
  { offset: -1, share: 0.4 },
  { offset: -2, share: 0.2 },
  { offset: 1, share: 0.2 },
  { offset: 2, share: 0.1 },
];
/** A question's answer is the next message. */
const QUESTION_SHARE = 0.6;
/** A message that only asks tells little itself, so it counts for this much. It lends in full. */
const BARE_QUESTION_SHARE = 0.6;
/** Longer messages speak for themselves, and lend and borrow less in proportion. */
const SHORT_CHARS = 300;
/** Where there is no neighbour, the memory stands in for it at this share of its own match. */
const STAND_IN = 0.5;
/** What a memory gains when its conversation holds a perfect match, and holds the most keywords. */
const BEST_MATCH_GAIN = 0.6;
const KEYWORDS_GAIN = 0.3;

/** What the messages around a memory do for it. */
export interface Surroundings {
  /** The factor on its own match. What stands alone gets one too, so that it can equal a message. */
  own: number;
  borrowed: number;
  path: Step[];
}

export const NO_SURROUNDINGS: Surroundings = { own: 1, borrowed: 0, path: [] };

function lengthOf({ passages }: Entry): number {
  return passages.at(-1)?.end ?? 0;
}

function isBareQuestion({ query }: Scan, entry: Entry): boolean {
  const isShortMessage = entry.kind === 'episode' && entry.passages.length === 1;
  return isShortMessage && hasTerm(entry, query.marks.onlyAsks);
}

export function neighboursOf({ admits }: Scan, entry: Entry): Entry[] {
  const around = NEIGHBOURS.map(({ offset }) => entry.index.links.neighbour(entry, offset));
  return around.filter((each): each is Entry => each !== undefined && admits(each));
}

/** A short message often makes sense only with those around it, so it takes on their matches. */
export function surroundingsReader(
  scan: Scan,
  matchOf: Matcher,
  seeds: readonly Entry[],
): (entry: Entry) => Surroundings {
  const sets = keywordSetsOf(scan);
  const gainOf = conversationGains(matchOf, sets, seeds);
  return (entry) => {
    const gain = gainOf(entry) * (isBareQuestion(scan, entry) ? BARE_QUESTION_SHARE : 1);
    const found: Surroundings = { own: gain, borrowed: 0, path: [] };
    let held = sets.of(entry);
    let largest = 0;
    for (const { offset, share } of NEIGHBOURS) {
      const from = entry.index.links.neighbour(entry, offset);
      const brevity = Math.min(1, SHORT_CHARS / Math.max(lengthOf(entry), lengthOf(from ?? entry)));
      if (!from || !scan.admits(from)) {
        found.own += gain * brevity * share * STAND_IN;
        continue;
      }
      const asks = offset === -1 && hasTerm(from, scan.query.marks.asks);
      // A keyword that the borrower lacks counts twice: together they say what neither does.
      const brought = sets.of(from);
      const missing = sets.worthOf(brought & ~held);
      const lent =
        brevity * ((asks ? QUESTION_SHARE : share) * total(matchOf(from)) + share * missing);
      held |= brought;
      found.borrowed += gain * lent;
      if (lent > largest) found.path = [{ from, link: offset < 0 ? 'next' : 'previous' }];
      largest = Math.max(largest, lent);
    }
    return found;
  };
}

/** From 1 up. A memory outside any conversation counts as one of its own. */
function conversationGains(
  matchOf: Matcher,
  sets: KeywordSets,
  seeds: readonly Entry[],
): (entry: Entry) => number {
  const places = new Map<string | Entry, { best: number; held: number }>();
  for (const seed of seeds) {
    const { best = 0, held = 0 } = places.get(seed.conversation ?? seed) ?? {};
    places.set(seed.conversation ?? seed, {
      best: Math.max(best, total(matchOf(seed))),
      held: held | sets.of(seed),
    });
  }
  const most = Math.max(...[...places.values()].map(({ held }) => sets.worthOf(held))) || 1;
  return (entry) => {
    const { best = 0, held = 0 } = places.get(entry.conversation ?? entry) ?? {};
    return 1 + BEST_MATCH_GAIN * best + (KEYWORDS_GAIN * sets.worthOf(held)) / most;
  };
}
