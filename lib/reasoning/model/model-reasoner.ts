import type { Reasoner } from '../reasoner';
import { modelConsolidator } from './consolidator';
import type { Model } from './model';
import { modelTidier } from './tidier';

export function modelReasoner(model: Model): Reasoner {
  return {
    kind: 'model',
    excerptLimits: { messages: 20, chars: 24_000 },
    extract: () => Promise.resolve([]),
    async *answer() {},
    ...modelConsolidator(model),
    ...modelTidier(model),
  };
}
