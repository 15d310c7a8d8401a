import type { Settings } from '@/lib/core/settings';
import type { Embedder } from '@/lib/embedding/embedder';
import type { Reasoner } from './reasoner';

export function createReasoner(_settings: Settings, _embedder: Embedder): Reasoner {
  return { kind: 'local' };
}
