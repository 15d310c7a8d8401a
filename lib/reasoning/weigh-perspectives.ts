import { LRUCache } from 'lru-cache';
import type { Perspective } from '@/lib/core/schemas/agent';
import { dot } from '@/lib/core/vectors';
import type { Embedder } from '@/lib/embedding/embedder';

/** Perspective key → how much something bears on it, 0 to 1. */
export type Bearings = Record<string, number>;

/** Models differ in how alike they find unrelated text; these measure that floor. */
const NEUTRAL_TEXTS = [
  'Okay, thanks.',
  'It is on the table.',
  'That was seven.',
  'Here it is again.',
];

/** The share of the way from that floor to sameness at which text bears fully on a perspective. */
const FULL_BEARING = 0.3;

interface Yardstick {
  vector: Float32Array;
  floor: number;
}

const yardsticks = new LRUCache<string, Yardstick>({ max: 5_000 });

async function yardstickOf(
  embedder: Embedder,
  perspective: Perspective,
): Promise<Yardstick | null> {
  const text = `${perspective.name}: ${perspective.description}`;
  const cacheKey = `${embedder.space} ${text}`;
  const known = yardsticks.get(cacheKey);
  if (known) return known;
  const [vector, ...neutral] = (await embedder.embedPassages([text, ...NEUTRAL_TEXTS])) ?? [];
  if (!vector) return null;
  const floor = neutral.reduce((sum, other) => sum + dot(vector, other), 0) / neutral.length;
  yardsticks.set(cacheKey, { vector, floor });
  return { vector, floor };
}

/** A function that weighs a memory's or a query's vector; null while the embedder is not ready. */
export async function perspectiveScale(
  embedder: Embedder,
  perspectives: readonly (Perspective & { key: string })[],
): Promise<((vector: Float32Array) => Bearings) | null> {
  const scale: [string, Yardstick][] = [];
  for (const perspective of perspectives) {
    const yardstick = await yardstickOf(embedder, perspective);
    if (!yardstick) return null;
    scale.push([perspective.key, yardstick]);
  }
  return (vector) => Object.fromEntries(scale.map(([key, stick]) => [key, bearing(vector, stick)]));
}

/** (cosine − floor) / (1 − floor) / FULL_BEARING, kept within 0 and 1, to two decimals. */
function bearing(vector: Float32Array, { vector: direction, floor }: Yardstick): number {
  const share = (dot(vector, direction) - floor) / ((1 - floor) * FULL_BEARING || 1);
  return Math.round(Math.min(1, Math.max(0, share)) * 100) / 100;
}
