import type { Corpus } from './corpus';
import type { Slots } from './postings';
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

function countPassages(slots: Slots, { lengths }: ScopeIndex): number {
  let count = 0;
  for (let i = 0; i < slots.length; i++) {
    if (slots[i] !== slots[i + 1] && lengths[slots[i]!]! > 0) count++;
  }
  return count;
}

/** Okapi BM25 of every passage, with the scopes counted as one collection. */
export function scoreKeywords(corpus: Corpus, terms: readonly WeightedTerm[]): KeywordScores {
  const total = corpus.reduce((sum, index) => sum + index.passageCount, 0);
  const meanLength = corpus.reduce((sum, index) => sum + index.totalLength, 0) / total;
  const scores = new Map(corpus.map((index) => [index, new Float32Array(index.lengths.length)]));
  const worth = new Map(terms.map(({ term, weight }) => [term, weight]));
  for (const [term, weight] of worth) {
    const lists = corpus.map((index) => ({ index, slots: index.postings.slotsOf(term) }));
    const having = lists.reduce((sum, { index, slots }) => sum + countPassages(slots, index), 0);
    const value = weight * Math.log((total + UNSEEN_PASSAGES) / (having + 0.5));
    worth.set(term, value);
    for (const { index, slots } of lists)
      addScores(scores.get(index)!, slots, index, value, meanLength);
  }
  return { scores, worth };
}

function addScores(
  scores: Float32Array,
  slots: Slots,
  { lengths }: ScopeIndex,
  value: number,
  meanLength: number,
): void {
  for (let i = 0, repeats = 1; i < slots.length; i++, repeats++) {
    const slot = slots[i]!;
    if (slot === slots[i + 1]) continue;
    const damping = K1 * (1 - B + (B * lengths[slot]!) / meanLength);
    if (lengths[slot]) scores[slot]! += (value * repeats * (K1 + 1)) / (repeats + damping);
    repeats = 0;
  }
}
