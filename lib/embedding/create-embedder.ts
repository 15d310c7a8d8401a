import type { Settings } from '@/lib/core/settings';
import type { Embedder } from './embedder';
import { endpointSource } from './endpoint';
import { localSource } from './local/source';
import { RecoveringEmbedder } from './recovering-embedder';

/** Returns at once; the model loads in the background. */
export function createEmbedder(settings: Settings): Embedder {
  const url = settings.DORMOUSE_EMBEDDING_URL;
  return new RecoveringEmbedder(url ? endpointSource(url, settings) : localSource(settings));
}
