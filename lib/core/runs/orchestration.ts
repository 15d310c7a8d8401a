import { HOUR_MS } from '../durations';
import type { OrchestratorSummary } from '../schemas/orchestrator';

/** The agent whose memories are the built-in orchestrator's. */
export const ORCHESTRATOR_AGENT = 'dormouse-orchestrator';

/** docs/orchestrator.md states these. */
export const ORCHESTRATOR_RULES = {
  inputChars: 1_000_000,
  agents: 20,
  contextTokens: { min: 20_000, default: 50_000, max: 1_000_000 },
  /** Specialists at work in one run, and pieces being read. */
  sideBySide: 4,
  plannedTasks: 200,
  partsPerSplit: 6,
  /** How often what is left of one task may be split again, unless a person orders it. */
  splitDepth: 2,
  stepsPerAttempt: 40,
  sleepsAtContext: 0.7,
  idleMs: HOUR_MS,
  budgetRetryMs: 30_000,
  rehearsalStepMs: 2_000,
} as const;

const MAX_READ_TOKENS = 4_000;

/** The size of a piece of the input, and the most that one call of a tool brings into a context. */
export function readTokensOf(contextTokens: number): number {
  return Math.min(MAX_READ_TOKENS, Math.floor(contextTokens / 8));
}

/** The part of a run's state that belongs to the built-in orchestrator. It holds no users' text. */
export interface OrchestratorState extends OrchestratorSummary {
  /** The key that made the run was limited to its user, so the work is too. */
  userOnly: boolean;
  /** The id of the caller that made the run. The work ends when that one may no longer write. */
  startedBy?: string;
  /** The last log entry before it slept. Only later ones are in its context. */
  sleptAfter: string | null;
  /** `id:attempt` of the stopped tasks that it will not split. */
  givenUp: string[];
}
