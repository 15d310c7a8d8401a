import { LRUCache } from 'lru-cache';
import { centroid, dot } from '@/lib/core/vectors';
import type { Embedder } from '@/lib/embedding/embedder';

const UNRELATED_WORDS = [
  'ladder',
  'violin',
  'tariff',
  'glacier',
  'onion',
  'senator',
  'algebra',
  'pillow',
];

/** How alike the default model finds those. Every threshold in this folder is on its scale. */
const UNRELATED_LIKENESS = 0.27;

const VAGUE_WORDS = `thing something feeling moment way experience great awesome thanks idea effort
  situation aspect result important encouragement step kind difference example`.split(/\s+/);

const GIVEN_NAMES =
  'Michael Sarah David Emily Robert Laura Kevin Nicole Omar Priya Carlos Mei'.split(' ');

type Vector = Float32Array | undefined;

/** Vectors for short texts, and how alike they are on one scale for all models. */
export interface Meanings {
  /** Makes `of` answer for these texts, unless the embedder has failed. */
  learn(texts: readonly string[]): Promise<void>;
  of(text: string): Vector;
  /** 1 for the same meaning, about 0.27 for unrelated words; 0 when a vector is missing. */
  likeness(one: Vector, other: Vector): number;
  /** Its likeness to words that could be said about anything. */
  vagueness(text: string): number;
  /** Its likeness to people's first names. */
  nameLikeness(text: string): number;
}

const cache = new LRUCache<string, Float32Array>({ max: 10_000 });

/** While the embedder is unavailable, there is no vector for anything. */
export async function openMeanings(embedder: Embedder): Promise<Meanings> {
  const vectors = new Map<string, Vector>();
  const learn = async (texts: readonly string[]): Promise<void> => {
    const keyOf = (text: string): string => `${embedder.space} ${text}`;
    for (const text of texts) vectors.set(text, vectors.get(text) ?? cache.get(keyOf(text)));
    const missing = [...new Set(texts)].filter((text) => !vectors.get(text));
    const embedded = missing.length > 0 ? await embedder.embedPassages(missing) : null;
    missing.forEach((text, i) => {
      vectors.set(text, embedded?.[i]);
      cache.set(keyOf(text), embedded?.[i]);
    });
  };
  const vectorsOf = (texts: string[]): Float32Array[] =>
    texts.flatMap((text) => vectors.get(text) ?? []);

  await learn([...UNRELATED_WORDS, ...VAGUE_WORDS, ...GIVEN_NAMES]);
  const unrelated = vectorsOf(UNRELATED_WORDS);
  const cosines = unrelated.flatMap((one, i) =>
    unrelated.slice(i + 1).map((other) => dot(one, other)),
  );
  const stretch = (1 - UNRELATED_LIKENESS) / (1 - mean(cosines) || 1);
  const likeness = (one: Vector, other: Vector): number =>
    one?.length && other?.length ? 1 - (1 - dot(one, other)) * stretch : 0;
  const vague = centroid(vectorsOf(VAGUE_WORDS));
  const names = centroid(vectorsOf(GIVEN_NAMES));
  return {
    learn,
    of: (text) => vectors.get(text),
    likeness,
    vagueness: (text) => likeness(vectors.get(text), vague),
    nameLikeness: (text) => likeness(vectors.get(text), names),
  };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
