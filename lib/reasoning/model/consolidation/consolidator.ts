import type { Consolidator } from '../../consolidation';
import { consolidate } from './consolidate';
import type { Model } from '../model';

export function modelConsolidator(model: Model): Consolidator {
  return {
    limits: { fresh: 60, freshChars: 80_000, concepts: 40, procedures: 10 },
    consolidate: (batch, signal) => consolidate(batch, model, signal),
  };
}
