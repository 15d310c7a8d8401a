import type { Embedder } from '@/lib/embedding/embedder';
import type { Tidier } from '../../tidying';

export function localTidier(embedder: Embedder): Tidier {
  return { embedder };
}
