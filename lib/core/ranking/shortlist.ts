import { scoreKeywords, type KeywordScores } from '../search/bm25';
import type { Corpus } from '../search/corpus';
import type { Entry, Passage } from '../search/entry';
import type { ScopeIndex } from '../search/scope-index';
import { estimateSimilarities, type QueryVector, type Similarities } from '../search/similarity';
import { Top } from '../search/top';
import { cueReader, leastMatch, withCues, type CueReader } from './cues';
import { copyCounter } from './copies';
import type { Query } from './query';

/** A sketch's estimate is rough, so this many more than are wanted get an exact cosine. */
const SPARE_MEMORIES = 54;
/** So that what is said every day does not fill the list. Their neighbours differ, so a few stay. */
const SHORTLISTED_COPIES = 10;
/** A match too faint to outweigh anything. */
const FAINT = 0.001;

export function shortlistSize(limit: number): number {
  return limit + SPARE_MEMORIES;
}

export interface Search {
  corpus: Corpus;
  query: Query;
  /** Null to search by keywords alone. */
  vector: QueryVector | null;
  admits: (entry: Entry) => boolean;
}

/** Every passage scored from memory alone, and the few that are worth an exact cosine. */
export interface Scan extends Search {
  keywords: KeywordScores;
  /** What a keyword score is divided by, to lie between 0 and 1. */
  keywordScale: number;
  similarities: Similarities | null;
  cues: CueReader;
  /** The best first. */
  shortlist: Passage[];
}

export function scanCorpus(search: Search, size: number): Scan {
  const { corpus, query, vector } = search;
  const keywords = scoreKeywords(corpus, [...query.keywords, ...query.hints]);
  const similarities = vector && estimateSimilarities(corpus, vector);
  const keywordScale = highest(search, keywords.scores) || 1;
  const scan = { ...search, keywords, keywordScale, similarities, cues: cueReader(query) };
  return { ...scan, shortlist: pickShortlist(scan, size) };
}

function highest({ admits }: Search, scores: Map<ScopeIndex, Float32Array>): number {
  let best = 0;
  for (const [{ passages }, values] of scores) {
    for (let slot = 0; slot < values.length; slot++) {
      if (values[slot]! > best && admits(passages[slot]!.entry)) best = values[slot]!;
    }
  }
  return best;
}

/**
 * Each memory stands by its best passage, so one long text cannot fill the list. Filters are
 * applied as it fills, so they are exact however little they let through.
 */
function pickShortlist(scan: Omit<Scan, 'shortlist'>, size: number): Passage[] {
  const { corpus, keywords, keywordScale, similarities, cues, admits } = scan;
  const spread = scan.vector?.baseline.spread ?? 1;
  const estimateScale = Math.max(spread, similarities ? highest(scan, similarities.estimates) : 0);
  const top = new Top<Passage>(size);
  const longSeen = new Set<Entry>();
  const countCopy = copyCounter();
  for (const index of corpus) {
    const matches = keywords.scores.get(index)!.slice();
    blend(matches, keywordScale, similarities?.estimates.get(index), estimateScale);
    let least = leastMatch(top.threshold, cues.best);
    // From the newest, which thereby win ties.
    for (let slot = matches.length - 1; slot >= 0; slot--) {
      if (matches[slot]! <= least) continue;
      const entry = index.passages[slot]?.entry;
      if (!entry || longSeen.has(entry) || !admits(entry)) continue;
      if (entry.passages.length > 1) longSeen.add(entry);
      const fit = cues.of(entry);
      if (fit.date < 1 && countCopy(entry) > SHORTLISTED_COPIES) continue;
      const best = entry.passages.reduce((a, b) => (matches[b.slot]! > matches[a.slot]! ? b : a));
      top.offer(best, withCues(matches[best.slot]!, fit));
      least = leastMatch(top.threshold, cues.best);
    }
  }
  return top.items();
}

/** Turns keyword scores into rough matches, half by keywords and half by meaning. */
function blend(
  scores: Float32Array,
  keywordScale: number,
  estimates: Float32Array | undefined,
  estimateScale: number,
): void {
  const [perKeyword, perEstimate] = [0.5 / keywordScale, 0.5 / estimateScale];
  for (let slot = 0; slot < scores.length; slot++) {
    const meaning = estimates ? estimates[slot]! * perEstimate : -Infinity;
    // Those below the typical passage keep their order: where all are near, they are matches too.
    scores[slot] =
      scores[slot]! * perKeyword + (meaning > 0 ? meaning + FAINT : FAINT / (1 - meaning));
  }
}
