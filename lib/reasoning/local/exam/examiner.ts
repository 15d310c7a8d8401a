import type { Embedder } from '@/lib/embedding/embedder';
import type { Examiner } from '../../examining';

export function localExaminer(embedder: Embedder): Examiner {
  return { examiner: embedder };
}
