import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import type { Cosines } from './matches';
import { EXAMPLE_WEIGHT, type Keyword } from './query';
import type { Scan } from './shortlist';

/** A cosine this many spreads above the floor is not chance, for one passage. */
const SURE_SPREADS = 3;
/** Among more passages, one comes nearer by chance: this much for ten times as many. */
const SPREADS_PER_TENFOLD = 1 / 3;
/** Meeting this share of the query's keywords is not chance either. */
const SURE_COVERAGE = 0.6;
/** With no vector to say more, any telling keyword has to do. */
const SURE_COVERAGE_WITHOUT_VECTOR = 0.2;
/** A question that names only a time is answered by whatever is this close to it. */
const SURE_CLOSENESS = 0.5;
/** What a memory about pump P-22 counts for, to a query about P-21. */
const OTHER_CODE_FIT = 0.3;
/** Of a query with more keywords than this, a smaller share will do. */
const FULL_QUERY_KEYWORDS = 8;

/**
 * How sure it is that a shortlisted memory is about what was asked: from 1 up, it is. Unlike a
 * match, this does not compare it with the best, which an off-topic query has too.
 */
export function evidenceOf(scan: Scan, cosines: Cosines, entry: Entry): number {
  const { corpus, vector, similarities } = scan;
  if (scan.query.asksOnlyWhen && scan.cues.of(entry).date >= SURE_CLOSENESS) return 1;
  if (!vector || !similarities || !entry.passages[0]?.hasVector) {
    // Only meaning tells a category's member from its namesake.
    return coverage(scan, entry, 0) / SURE_COVERAGE_WITHOUT_VECTOR;
  }
  const covered = coverage(scan, entry, EXAMPLE_WEIGHT);
  const passages = corpus.reduce((sum, index) => sum + index.passageCount, 0);
  const sure = (SURE_SPREADS + SPREADS_PER_TENFOLD * Math.log10(passages)) * vector.baseline.spread;
  const { floor } = similarities;
  const cosine = entry.passages.reduce((best, p) => Math.max(best, cosines.get(p) ?? floor), floor);
  // By their squares, so that two faint signs do not make a clear one.
  return Math.hypot((cosine - floor) / sure, covered / SURE_COVERAGE) * codeFit(scan, entry);
}

/** 1, unless the memory has only other codes of a series from which the query names one. */
export function codeFit({ query: { codes } }: Scan, entry: Entry): number {
  const isRival = codes.some(({ series }) => hasTerm(entry, series));
  return isRival && !codes.some(({ code }) => hasTerm(entry, code)) ? OTHER_CODE_FIT : 1;
}

/** The share of the query's keywords that a memory meets: half by count, and half by rarity. */
function coverage({ query, keywords, cues }: Scan, entry: Entry, exampleShare: number): number {
  const shareHeld = ({ term, examples }: Keyword): number => {
    if (hasTerm(entry, term)) return 1;
    return examples?.some((example) => hasTerm(entry, example)) ? exampleShare : 0;
  };
  // The right person and the right day make no answer of a memory that is about something else.
  const subjects = query.keywords.filter(({ cue }) => !cue);
  if (subjects.length > 0 && !subjects.some(shareHeld)) return 0;
  const fit = cues.of(entry);
  const met = { weight: 0, worth: 0 };
  const whole = { weight: 0, worth: 0 };
  for (const keyword of query.keywords) {
    const { term, weight, cue } = keyword;
    const worth = keywords.worth.get(term) ?? 0;
    const share = shareHeld(keyword) || (cue ? fit[cue] : 0);
    met.weight += share * weight;
    met.worth += share * worth;
    whole.weight += weight;
    whole.worth += worth;
  }
  if (met.weight === 0) return 0;
  const share = (met.weight / whole.weight + met.worth / whole.worth) / 2;
  return share * Math.max(1, Math.sqrt(whole.weight / FULL_QUERY_KEYWORDS));
}
