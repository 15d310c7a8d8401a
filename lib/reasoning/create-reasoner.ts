import type { Settings } from '@/lib/core/settings';
import type { Embedder } from '@/lib/embedding/embedder';
import { localReasoner } from './local/local-reasoner';
import type { Reasoner } from './reasoner';

export function createReasoner(_settings: Settings, embedder: Embedder): Reasoner {
  return localReasoner(embedder);
}
