import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import type { Scan } from './shortlist';

/** As many as a small integer has bits. */
const MOST_KEYWORDS = 30;

/** Which of the query's keywords a memory holds, as bits, so that sets can be joined and compared. */
export interface KeywordSets {
  of(entry: Entry): number;
  /** On the scale of a match. */
  worthOf(set: number): number;
}

export function keywordSetsOf({ query, keywords, keywordScale }: Scan): KeywordSets {
  const terms = query.keywords
    .filter(({ cue }) => !cue)
    .slice(0, MOST_KEYWORDS)
    .map(({ term }) => ({ term, worth: (keywords.worth.get(term) ?? 0) / keywordScale / 2 }));
  const sets = new Map<Entry, number>();
  return {
    of(entry) {
      let set = sets.get(entry);
      if (set === undefined) {
        set = terms.reduce(
          (bits, { term }, i) => (hasTerm(entry, term) ? bits | (1 << i) : bits),
          0,
        );
        sets.set(entry, set);
      }
      return set;
    },
    worthOf: (set) => set && terms.reduce((sum, { worth }, i) => sum + ((set >> i) & 1) * worth, 0),
  };
}
