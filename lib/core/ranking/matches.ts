import { hasTerm } from '../search/corpus';
import type { Entry, Passage } from '../search/entry';
import type { Scan } from './shortlist';

/** A cosine this many spreads above the floor is not chance, and makes a match by itself. */
const SURE_SPREADS = 4;
/** So does this share of the query's keywords, weighed by rarity. */
const SURE_COVERAGE = 0.6;
/** With no vector to say more, any telling keyword has to do. */
const SURE_COVERAGE_WITHOUT_VECTOR = 0.2;

/** The exact cosines of the shortlist. */
export type Cosines = Pick<ReadonlyMap<Passage, number>, 'get'>;

/** How well a memory matches the query by its own words. */
export interface Match {
  passage: Passage | undefined;
  /** Each from 0 to ½, by comparison with the best. */
  meaning: number;
  keywords: number;
}

export interface Matches {
  of(entry: Entry): Match;
  /** Not by comparison: from 1 up, the memory is about what was asked. */
  evidence(entry: Entry): number;
}

export function matchesOf(scan: Scan, cosines: Cosines): Matches {
  const { similarities, keywords, keywordScale, shortlist } = scan;
  const spread = scan.vector?.baseline.spread ?? 1;
  const similarityOf = similarityReader(scan, cosines);
  const similarityScale = Math.max(SURE_SPREADS * spread, ...shortlist.map(similarityOf));
  const found = new Map<Entry, Match>();

  function of(entry: Entry): Match {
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
  }

  /** Each kind of evidence counts by its square, so two faint signs do not make a clear one. */
  function evidence(entry: Entry): number {
    const exact = entry.passages.flatMap((passage) => cosines.get(passage) ?? []);
    const covered = coverage(scan, entry);
    if (!similarities || !entry.passages[0]?.hasVector)
      return covered / SURE_COVERAGE_WITHOUT_VECTOR;
    const nearness = exact.reduce((best, cosine) => Math.max(best, cosine - similarities.floor), 0);
    return Math.hypot(nearness / spread / SURE_SPREADS, covered / SURE_COVERAGE);
  }

  return { of, evidence };
}

export function total({ meaning, keywords }: Match): number {
  return meaning + keywords;
}

/** Exact where it is known. Elsewhere the estimate, moved by what the known ones were off by. */
function similarityReader(scan: Scan, cosines: Cosines): (passage: Passage) => number {
  const { similarities, shortlist } = scan;
  if (!similarities) return () => 0;
  const estimate = ({ entry, slot }: Passage): number =>
    similarities.estimates.get(entry.index)?.[slot] ?? -Infinity;
  const exact = new Map<Passage, number>();
  let errorSum = 0;
  for (const passage of shortlist) {
    const cosine = cosines.get(passage);
    if (cosine === undefined) continue;
    exact.set(passage, cosine - similarities.floor - similarities.blandness(passage));
    errorSum += exact.get(passage)! - estimate(passage);
  }
  return (passage) => exact.get(passage) ?? estimate(passage) + errorSum / (exact.size || 1);
}

/** The share of the query's keywords that a memory meets: half by count, and half by rarity. */
function coverage({ query, keywords, cues }: Scan, entry: Entry): number {
  const fit = cues.of(entry);
  const met = { weight: 0, worth: 0 };
  const whole = { weight: 0, worth: 0 };
  for (const { term, weight, cue } of query.keywords) {
    const worth = keywords.worth.get(term) ?? 0;
    const share = hasTerm(entry, term) ? 1 : cue ? fit[cue] : 0;
    met.weight += share * weight;
    met.worth += share * worth;
    whole.weight += weight;
    whole.worth += worth;
  }
  return met.weight === 0 ? 0 : (met.weight / whole.weight + met.worth / whole.worth) / 2;
}
