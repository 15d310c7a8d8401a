import { scoreKeywords, type KeywordScores } from '../search/bm25';
import type { Corpus } from '../search/corpus';
import type { Entry, Passage } from '../search/entry';
import type { ScopeIndex } from '../search/scope-index';
import { estimateSimilarities, type QueryVector, type Similarities } from '../search/similarity';
import { Top } from '../search/top';
import { cueReader, withCues, type CueReader } from './cues';
import type { Query } from './query';

/** A sketch's estimate is rough, so this many more than are wanted get an exact cosine. */
const SPARE_MEMORIES = 54;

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
  for (const index of corpus) {
    const scores = keywords.scores.get(index)!;
    const estimates = similarities?.estimates.get(index);
    const matchAt = (slot: number): number =>
      (scores[slot]! / keywordScale +
        (estimates ? positive(estimates[slot]! / estimateScale) : 0)) /
      2;
    // From the newest, which thereby win ties.
    for (let slot = scores.length - 1; slot >= 0; slot--) {
      if (withCues(matchAt(slot), cues.best) <= top.threshold) continue;
      const entry = index.passages[slot]?.entry;
      if (!entry || longSeen.has(entry) || !admits(entry)) continue;
      if (entry.passages.length > 1) longSeen.add(entry);
      const best = entry.passages.reduce((a, b) => (matchAt(b.slot) > matchAt(a.slot) ? b : a));
      top.offer(best, withCues(matchAt(best.slot), cues.of(entry)));
    }
  }
  return top.items();
}

/** Keeps the order of those below the typical passage: where all are near, they are matches too. */
function positive(nearness: number): number {
  return Math.max(nearness, 0.01 / (1 + Math.abs(Math.min(0, nearness))));
}
