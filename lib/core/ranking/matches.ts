import type { Entry, Passage } from '../search/entry';
import type { Scan } from './shortlist';

/** Where no passage is this many spreads nearer than the rest, the nearest is no perfect match. */
const PERFECT_SPREADS = 3;
/** The share of the typical passage's nearness that counts for nothing, since all have it. */
const TYPICAL_SHARE = 0.5;

/** The exact cosines of the shortlist. */
export type Cosines = ReadonlyMap<Passage, number>;

/** How well a memory matches the query by its own words, in its best passage. */
export interface Match {
  passage: Passage | undefined;
  /** Each from 0 to ½, by comparison with the best. */
  meaning: number;
  keywords: number;
}

export type Matcher = (entry: Entry) => Match;

export function total({ meaning, keywords }: Match): number {
  return meaning + keywords;
}

export function matcherOf(scan: Scan, cosines: Cosines): Matcher {
  const { keywords, keywordScale, shortlist } = scan;
  const spread = scan.vector?.baseline.spread ?? 1;
  const similarityOf = similarityReader(scan, cosines);
  const similarityScale = Math.max(PERFECT_SPREADS * spread, ...shortlist.map(similarityOf));
  const found = new Map<Entry, Match>();
  return (entry) => {
    const known = found.get(entry);
    if (known) return known;
    let best: Match = { passage: entry.passages[0], meaning: 0, keywords: 0 };
    for (const passage of entry.passages) {
      const match = {
        passage,
        meaning: Math.min(1, Math.max(0, similarityOf(passage) / similarityScale)) / 2,
        keywords: (keywords.scores.get(entry.index)?.[passage.slot] ?? 0) / keywordScale / 2,
      };
      if (total(match) > total(best)) best = match;
    }
    found.set(entry, best);
    return best;
  };
}

/**
 * Exact where the cosine is known, else from the sketch. Estimates count from the typical passage
 * and cosines from the floor, so their mean difference is how near the typical passage is.
 */
function similarityReader({ similarities }: Scan, cosines: Cosines): (passage: Passage) => number {
  if (!similarities) return () => 0;
  const estimate = ({ entry, slot }: Passage): number =>
    similarities.estimates.get(entry.index)?.[slot] ?? -Infinity;
  const exact = new Map<Passage, number>();
  let typical = 0;
  for (const [passage, cosine] of cosines) {
    const similarity = cosine - similarities.floor - similarities.blandness(passage);
    exact.set(passage, similarity);
    typical += (similarity - estimate(passage)) / cosines.size;
  }
  const discount = TYPICAL_SHARE * Math.max(0, typical);
  return (passage) => (exact.get(passage) ?? estimate(passage) + typical) - discount;
}
