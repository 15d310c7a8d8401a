import { onTestFinished } from 'vitest';
import { parseSettings, type Settings } from '@/lib/core/settings';
import { createEmbedder } from '@/lib/embedding/create-embedder';
import type { Embedder } from '@/lib/embedding/embedder';

export function embeddingSettings(environment: Record<string, string>): Settings {
  return parseSettings(environment, { DORMOUSE_HOME: 'unused', DORMOUSE_MODELS: 'unused' });
}

/** An embedder after its first attempt to load, closed after the test. */
export async function settledEmbedder(environment: Record<string, string>): Promise<Embedder> {
  const embedder = createEmbedder(embeddingSettings(environment));
  onTestFinished(() => embedder.close());
  await embedder.settled();
  return embedder;
}

type Vector = Float32Array | number[] | null | undefined;

export function dot(a: Vector, b: Vector): number {
  if (!a || !b) return NaN;
  return [...a].reduce((sum, value, index) => sum + value * (b[index] ?? NaN), 0);
}
