import type { Settings } from '@/lib/core/settings';
import type { Embedder } from './embedder';
import { endpointSource } from './endpoint';
import { localSource } from './local/source';
import { RecoveringEmbedder } from './recovering-embedder';
import { restingSource } from './resting-source';

const REST_AFTER_MS = 20_000;

export interface EmbedderOptions {
  /** For a process that nobody waits on: it holds a local model only while it has work for it. */
  rests?: boolean;
}

/** Returns at once; the model loads in the background. */
export function createEmbedder(settings: Settings, { rests }: EmbedderOptions = {}): Embedder {
  const url = settings.DORMOUSE_EMBEDDING_URL;
  if (url) return new RecoveringEmbedder(endpointSource(url, settings));
  const local = localSource(settings);
  return new RecoveringEmbedder(rests ? restingSource(local, REST_AFTER_MS) : local);
}
