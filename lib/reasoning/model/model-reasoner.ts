import type { Reasoner } from '../reasoner';
import { modelAnswerer } from './answerer';
import { modelConsolidator } from './consolidation/consolidator';
import { modelExaminer } from './exam/examiner';
import { modelExtractor } from './extraction/extractor';
import type { StreamingModel } from './model';
import { modelTidier } from './tidier';
import { modelOrchestrator } from './work/orchestrator';

export function modelReasoner(model: StreamingModel): Reasoner {
  return {
    kind: 'model',
    ...modelExtractor(model),
    ...modelAnswerer(model),
    ...modelConsolidator(model),
    ...modelTidier(model),
    ...modelOrchestrator(model),
    ...modelExaminer(model),
  };
}
