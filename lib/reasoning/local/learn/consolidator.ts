import type { Embedder } from '@/lib/embedding/embedder';
import type { Consolidator } from '../../consolidation';

export function localConsolidator(embedder: Embedder): Consolidator {
  return {
    limits: { fresh: 250, freshChars: 600_000, concepts: 300, procedures: 0 },
    consolidate: async (batch) => (await import('./consolidate')).consolidate(batch, embedder),
  };
}
