import type { Orchestrator } from '../../working';
import type { Model } from '../model';

export function modelOrchestrator(model: Model): Orchestrator {
  return { orchestrator: model };
}
