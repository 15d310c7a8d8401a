import type { Orchestrator } from '../../working';
import { digestLocally } from './digest';
import { planLocally, splitLocally } from './plan';
import { stepLocally } from './specialist';

export const localOrchestrator: Orchestrator = {
  digestPiece: (goal, piece) => Promise.resolve(digestLocally(goal, piece)),
  planTasks: (overview) => Promise.resolve(planLocally(overview)),
  splitRest: (_overview, task) => Promise.resolve(splitLocally(task)),
  nextStep: (desk) => Promise.resolve(stepLocally(desk)),
};
