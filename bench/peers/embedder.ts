import { loadSettings } from '@/lib/cli/load-settings';
import { createEmbedder } from '@/lib/embedding/create-embedder';
import type { Embedder } from '@/lib/embedding/embedder';

/** Runs `work` with Dormouse's embedder, loaded into this process. */
export async function withEmbedder<T>(work: (embedder: Embedder) => Promise<T>): Promise<T> {
  const embedder = createEmbedder(loadSettings());
  try {
    await embedder.settled();
    const { state, reason } = embedder.status();
    if (state !== 'ready') throw new Error(`The embedding model is unavailable: ${reason}`);
    return await work(embedder);
  } finally {
    await embedder.close();
  }
}
