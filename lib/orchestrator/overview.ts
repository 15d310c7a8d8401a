import { summariseInput } from '@/lib/core/runs/input-summary';
import { clipToTokens } from '@/lib/core/text/tokens';
import type { Overview } from '@/lib/reasoning/working';
import type { Turn } from './turn';

/** Together they leave room for the log, so that a sleep always frees the context. */
const SUMMARY_SHARE = 0.25;
const PLAN_SHARE = 0.1;

/** The orchestrator's context. */
export function overviewOf({ run, state, outline, specialists }: Turn): Overview {
  const { contextTokens, sleptAfter } = state;
  const plan = run.tasks.map(({ key, title, status }) => `${key} (${status}): ${title}`);
  return {
    goal: run.goal,
    contextTokens,
    specialists: specialists.map(({ name, role }) => ({ name, role: clipToTokens(role, 40) })),
    summary: summariseInput(outline, SUMMARY_SHARE * contextTokens),
    plan: clipToTokens(plan.join('\n'), PLAN_SHARE * contextTokens),
    log: run.log.filter(({ id }) => id > (sleptAfter ?? '')).map(({ text }) => text),
  };
}
