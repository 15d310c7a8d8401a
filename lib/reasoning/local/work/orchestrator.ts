import type { Embedder } from '@/lib/embedding/embedder';
import type { Orchestrator } from '../../working';

export function localOrchestrator(embedder: Embedder): Orchestrator {
  return { orchestrator: embedder };
}
