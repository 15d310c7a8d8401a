import { dot } from '../vectors';
import type { Corpus } from './corpus';
import type { Passage } from './entry';
import type { ScopeIndex } from './scope-index';
import { lookupTable } from './sketches';

/** Text that is like everything in its scope is near every query; this much of that is taken off. */
const CENTRING = 0.75;
/** A scope's mean vector is trusted in the ratio of its passages to this many. */
const CENTRING_PRIOR_PASSAGES = 100;

/** Models differ in how alike they find unrelated text. This is what one was measured to do. */
export interface Baseline {
  /** The mean of the vectors of assorted passages. */
  mean: Float32Array;
  /** The standard deviation of the cosine of a query and an unrelated passage. */
  spread: number;
}

export interface QueryVector {
  vector: Float32Array;
  baseline: Baseline;
}

export function baselineOf(queries: Float32Array[], passages: Float32Array[]): Baseline {
  const mean = new Float32Array(passages[0]?.length ?? 0).map(
    (_, i) => passages.reduce((sum, passage) => sum + passage[i]!, 0) / passages.length,
  );
  const errors = queries.flatMap((query) =>
    passages.map((passage) => dot(query, passage) - dot(query, mean)),
  );
  return { mean, spread: Math.sqrt(dot(errors, errors) / errors.length) || 1 };
}

export interface Similarities {
  /** By slot, from sketches: how much nearer the query than the scopes' typical passage. */
  estimates: Map<ScopeIndex, Float32Array>;
  /** What centring takes off a passage's exact cosine. */
  blandness(passage: Passage): number;
  /** The cosine of the query and text that has nothing to do with it. */
  floor: number;
}

export function estimateSimilarities(corpus: Corpus, query: QueryVector): Similarities {
  const { vector, baseline } = query;
  const count = corpus.reduce((total, { sketches }) => total + sketches.count, 0);
  const sum = new Float32Array(vector.length);
  for (const { sketches } of corpus) sketches.addTo(sum);
  const mean = sum.map((value) => value / (count || 1));
  const pull = sum.map((value) => (CENTRING * value) / (count + CENTRING_PRIOR_PASSAGES));
  const centred = vector.map((value, i) => value - pull[i]!);
  const [table, pullTable] = [lookupTable(centred), lookupTable(pull)];
  const [typical, typicalPull] = [dot(centred, mean), dot(pull, mean)];
  return {
    estimates: new Map(
      corpus.map((index) => [
        index,
        index.sketches.estimateAll(table, index.passages.length, typical),
      ]),
    ),
    blandness: ({ entry, slot }) => entry.index.sketches.estimate(pullTable, slot) - typicalPull,
    floor: dot(vector, baseline.mean),
  };
}
