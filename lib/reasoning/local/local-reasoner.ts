import type { Embedder } from '@/lib/embedding/embedder';
import type { Reasoner } from '../reasoner';

/** Language rules, embeddings and quotation. Its word lists load with the first sleep, so never in the web process. */
export function localReasoner(embedder: Embedder): Reasoner {
  return {
    kind: 'local',
    limits: { fresh: 250, freshChars: 600_000, concepts: 300 },
    async consolidate(batch) {
      const { consolidate } = await import('./consolidate');
      return consolidate(batch, embedder);
    },
  };
}
