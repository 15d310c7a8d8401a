import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import type { Step } from './candidate';
import { total, type Matches } from './matches';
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
/** Longer messages speak for themselves, and lend and borrow less in proportion. */
const SHORT_CHARS = 300;
/** Where there is no neighbour, the memory stands in for it at this share of its own match. */
const STAND_IN = 0.5;

export interface Loan {
  /** From its neighbours. */
  borrowed: number;
  /** In place of missing ones, as a share of its own match, so that a fact can equal a message. */
  ownGain: number;
  path: Step[];
}

function lengthOf({ passages }: Entry): number {
  return passages.at(-1)?.end ?? 0;
}

export function neighboursOf({ admits }: Scan, entry: Entry): Entry[] {
  return NEIGHBOURS.flatMap(
    ({ offset }) => entry.index.links.neighbour(entry, offset) ?? [],
  ).filter(admits);
}

/** A short message often makes sense only with those around it, so it takes on their matches. */
export function borrow({ admits, query }: Scan, matches: Matches, entry: Entry): Loan {
  const loan: Loan = { borrowed: 0, ownGain: 0, path: [] };
  let largest = 0;
  for (const { offset, share } of NEIGHBOURS) {
    const from = entry.index.links.neighbour(entry, offset);
    const brevity = Math.min(1, SHORT_CHARS / Math.max(lengthOf(entry), lengthOf(from ?? entry)));
    if (!from || !admits(from)) {
      loan.ownGain += share * brevity * STAND_IN;
      continue;
    }
    const asks = offset === -1 && hasTerm(from, query.marks.asks);
    const lent = (asks ? QUESTION_SHARE : share) * brevity * total(matches.of(from));
    loan.borrowed += lent;
    if (lent > largest) loan.path = [{ from, link: offset < 0 ? 'next' : 'previous' }];
    largest = Math.max(largest, lent);
  }
  return loan;
}
