import type { Corpus } from './corpus';
import type { ScopeIndex } from './scope-index';

/** How soon repeats of a term stop counting, and how much length counts against a passage. */
const K1 = 0.9;
const B = 0.4;
/** Counted as lacking every term, so that a word is not worthless for being in all of a few. */
const UNSEEN_PASSAGES = 20;

export interface WeightedTerm {
  term: number;
  weight: number;
}

export interface KeywordScores {
  /** By slot. */
  scores: Map<ScopeIndex, Float32Array>;
  /** Each term's weight times its rarity: what one occurrence in a typical passage scores. */
  worth: Map<number, number>;
}

function countPassagesWith(corpus: Corpus, term: number): number {
  let count = 0;
  for (const { postings, lengths } of corpus) {
    const slots = postings.slotsOf(term);
    for (let i = 0; i < slots.length; i++) {
      if (slots[i] !== slots[i + 1] && lengths[slots[i]!]! > 0) count++;
    }
  }
  return count;
}

/** Okapi BM25 of every passage, with the scopes counted as one collection. */
export function scoreKeywords(corpus: Corpus, terms: readonly WeightedTerm[]): KeywordScores {
  const total = corpus.reduce((sum, index) => sum + index.passageCount, 0);
  const meanLength = corpus.reduce((sum, index) => sum + index.totalLength, 0) / total;
  const worth = new Map(
    terms.map(({ term, weight }) => {
      const having = countPassagesWith(corpus, term);
      return [term, weight * Math.log((total + UNSEEN_PASSAGES) / (having + 0.5))];
    }),
  );
  const scores = new Map(corpus.map((index) => [index, scoreScope(index, worth, meanLength)]));
  return { scores, worth };
}

function scoreScope(
  { postings, lengths }: ScopeIndex,
  worth: Map<number, number>,
  meanLength: number,
): Float32Array {
  const scores = new Float32Array(lengths.length);
  for (const [term, value] of worth) {
    const slots = postings.slotsOf(term);
    for (let i = 0, repeats = 1; i < slots.length; i++, repeats++) {
      const slot = slots[i]!;
      if (slot === slots[i + 1]) continue;
      const damping = K1 * (1 - B + (B * lengths[slot]!) / meanLength);
      if (lengths[slot]) scores[slot]! += (value * repeats * (K1 + 1)) / (repeats + damping);
      repeats = 0;
    }
  }
  return scores;
}
