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

export interface KeywordScan {
  keywords: KeywordScores;
  /** What a keyword score is divided by, to lie between 0 and 1. */
  keywordScale: number;
  /** The state of the corpus that these are of. */
  changes: number;
}

/** Every passage scored from memory alone, and the few that are worth an exact cosine. */
export interface Scan extends Search, KeywordScan {
  similarities: Similarities | null;
  cues: CueReader;
  /** The best first. */
  shortlist: Passage[];
}

/** One scope's scores by slot, and what each counts for. */
interface Blended {
  scores: Float32Array;
  estimates: Float32Array;
  perKeyword: number;
  perEstimate: number;
}

/** The half of a scan that need not wait for the query's vector. */
export function scanKeywords({ corpus, query, admits }: Omit<Search, 'vector'>): KeywordScan {
  const keywords = scoreKeywords(corpus, [...query.keywords, ...query.hints]);
  return {
    keywords,
    keywordScale: highest(admits, keywords.scores) || 1,
    changes: changesOf(corpus),
  };
}

function changesOf(corpus: Corpus): number {
  return corpus.reduce((sum, { changes }) => sum + changes, 0);
}

/** `begun` is used unless another request has brought writes into the corpus since. */
export function scanCorpus(search: Search, size: number, begun?: KeywordScan): Scan {
  const { corpus, query, vector } = search;
  const byKeywords = begun?.changes === changesOf(corpus) ? begun : scanKeywords(search);
  const similarities = vector && estimateSimilarities(corpus, vector);
  const scan = { ...search, ...byKeywords, similarities, cues: cueReader(query) };
  return { ...scan, shortlist: pickShortlist(scan, size) };
}

function highest(admits: Search['admits'], scores: Map<ScopeIndex, Float32Array>): number {
  let best = 0;
  for (const [{ passages }, values] of scores) {
    for (let slot = values.length; (slot = previousAbove(best, values, slot)) >= 0;) {
      if (admits(passages[slot]!.entry)) best = values[slot]!;
    }
  }
  return best;
}

// These two pass over nearly every slot. On their own they compile to a few instructions each.

function previousAbove(least: number, values: Float32Array, before: number): number {
  let slot = before - 1;
  while (slot >= 0 && !(values[slot]! > least)) slot--;
  return slot;
}

/** The nearest earlier slot whose `blend` may be above `least`; −1 when there is none. */
function previousMatch(
  least: number,
  { scores, estimates, perKeyword, perEstimate }: Blended,
  before: number,
): number {
  const needed = least - 2 * FAINT;
  for (let slot = before - 1; slot >= 0; slot--) {
    const keywords = scores[slot]! * perKeyword;
    if (keywords > needed || keywords + estimates[slot]! * perEstimate > needed) return slot;
  }
  return -1;
}

/**
 * Each memory stands by its best passage, so one long text cannot fill the list. Filters are
 * applied as it fills, so they are exact however little they let through.
 */
function pickShortlist(scan: Omit<Scan, 'shortlist'>, size: number): Passage[] {
  const { corpus, keywords, keywordScale, similarities, cues, admits } = scan;
  const spread = scan.vector?.baseline.spread ?? 1;
  const estimateScale = Math.max(
    spread,
    similarities ? highest(admits, similarities.estimates) : 0,
  );
  const [perKeyword, perEstimate] = [0.5 / keywordScale, 0.5 / estimateScale];
  const top = new Top<Passage>(size);
  const longSeen = new Set<Entry>();
  const countCopy = copyCounter();
  for (const index of corpus) {
    const scores = keywords.scores.get(index)!;
    const estimates =
      similarities?.estimates.get(index) ?? new Float32Array(scores.length).fill(-Infinity);
    const blended = { scores, estimates, perKeyword, perEstimate };
    const matchAt = (slot: number): number =>
      blend(scores[slot]! * perKeyword, estimates[slot]! * perEstimate);
    let least = leastMatch(top.threshold, cues.best);
    // From the newest, which thereby win ties.
    for (let slot = scores.length; (slot = previousMatch(least, blended, slot)) >= 0;) {
      if (matchAt(slot) <= least) continue;
      const entry = index.passages[slot]?.entry;
      if (!entry || longSeen.has(entry) || !admits(entry)) continue;
      if (entry.passages.length > 1) longSeen.add(entry);
      const fit = cues.of(entry);
      if (fit.date < 1 && countCopy(entry) > SHORTLISTED_COPIES) continue;
      const best = entry.passages.reduce((a, b) => (matchAt(b.slot) > matchAt(a.slot) ? b : a));
      top.offer(best, withCues(matchAt(best.slot), fit));
      least = leastMatch(top.threshold, cues.best);
    }
  }
  return top.items();
}

/** A rough match. Those below the typical passage keep their order: where all are near, they match too. */
function blend(keywords: number, meaning: number): number {
  return keywords + (meaning > 0 ? meaning + FAINT : FAINT / (1 - meaning));
}
