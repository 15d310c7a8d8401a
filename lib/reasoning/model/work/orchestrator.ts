import type { Orchestrator, ProposedTask } from '../../working';
import type { Model } from '../model';
import {
  DIGEST_PROMPT,
  digestSchema,
  PLAN_PROMPT,
  planSchema,
  SPLIT_PROMPT,
  stepSchema,
  WORK_PROMPT,
} from './prompts';

export function modelOrchestrator(model: Model): Orchestrator {
  const plan = async (
    instructions: string,
    data: object,
    signal: AbortSignal,
  ): Promise<ProposedTask[]> =>
    (await model.ask({ purpose: 'plan', instructions, data, answer: planSchema }, signal)).tasks;

  return {
    async digestPiece(goal, piece, signal) {
      const request = { instructions: DIGEST_PROMPT, data: { goal, piece }, answer: digestSchema };
      return (await model.ask({ purpose: 'digest', ...request }, signal)).points;
    },
    planTasks: (overview, signal) => plan(PLAN_PROMPT, overview, signal),
    splitRest: (overview, stopped, signal) => plan(SPLIT_PROMPT, { ...overview, stopped }, signal),
    nextStep: (data, signal) =>
      model.ask({ purpose: 'work', instructions: WORK_PROMPT, data, answer: stepSchema }, signal),
  };
}
