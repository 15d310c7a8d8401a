import type { Settings } from '@/lib/core/settings';
import type { Embedder } from '@/lib/embedding/embedder';
import { localReasoner } from './local/local-reasoner';
import { modelReasoner } from './model/model-reasoner';
import type { Reasoner } from './reasoner';

export function createReasoner(settings: Settings, embedder: Embedder): Reasoner {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseURL } = settings;
  return apiKey ? modelReasoner({ apiKey, baseURL }) : localReasoner(embedder);
}
