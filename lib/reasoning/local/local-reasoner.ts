import type { Embedder } from '@/lib/embedding/embedder';
import type { Reasoner } from '../reasoner';
import { localConsolidator } from './learn/consolidator';
import { localExaminer } from './exam/examiner';
import { localExtractor } from './facts/extractor';
import { localTidier } from './tidy/tidier';
import { localOrchestrator } from './work/orchestrator';

/** Language rules, embeddings and quotation. Each part loads its word lists when first used. */
export function localReasoner(embedder: Embedder): Reasoner {
  return {
    kind: 'local',
    ...localExtractor,
    ...localConsolidator(embedder),
    ...localTidier(embedder),
    ...localOrchestrator,
    ...localExaminer(embedder),
    async *answer(question) {
      const paragraphs = (await import('./answer/answer')).answerLocally(question);
      yield* paragraphs.map((paragraph, i) => (i > 0 ? `\n\n${paragraph}` : paragraph));
    },
  };
}
