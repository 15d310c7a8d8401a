import { MINUTE_MS } from '../durations';
import type { Verdict } from '../schemas/run';
import type { Point } from '../schemas/run-details';

export const VERDICT_RULES = {
  /** The share of its context from which a task's pace is judged. */
  judgedFrom: 0.3,
  /** Progress under this share of context use stops a task. */
  abortPace: 0.7,
  /** The share of its context at which a task that is still at risk is stopped. */
  lastChance: 0.8,
  silenceMs: 10 * MINUTE_MS,
} as const;

export interface Judgement {
  verdict: Verdict;
  reason: string;
  atRisk: boolean;
}

/** Callers compute their shares, and 0.1 + 0.2 must be judged as 0.3 is. */
const TOLERANCE = 1e-9;

function isBelow(share: number, bound: number): boolean {
  return share < bound - TOLERANCE;
}

export function percent(share: number): string {
  const whole = Math.round(share * 100);
  // 100% is kept for what is complete.
  return `${isBelow(share, 1) ? Math.min(whole, 99) : whole}%`;
}

/** How far a task will be when its context is full, at its pace so far: progress / context, up to 1. */
export function projectedProgress({ progress, contextUsed }: Point): number {
  return contextUsed === 0 ? 1 : Math.min(1, progress / contextUsed);
}

/** Whether a task that is at work will finish within its context. */
export function judgePace({ progress, contextUsed }: Point): Judgement {
  const { judgedFrom, abortPace, lastChance } = VERDICT_RULES;
  const pace = `${percent(progress)} done with ${percent(contextUsed)} of its context used`;
  if (!isBelow(progress, contextUsed)) {
    return { verdict: 'continue', reason: 'On track.', atRisk: false };
  }
  if (isBelow(contextUsed, judgedFrom)) {
    return { verdict: 'continue', reason: `Too early to judge: ${pace}.`, atRisk: false };
  }
  if (isBelow(progress, abortPace * contextUsed)) {
    return { verdict: 'abort', reason: `Too slow to finish: ${pace}.`, atRisk: true };
  }
  if (!isBelow(contextUsed, lastChance)) {
    return { verdict: 'abort', reason: `Still behind near the end: ${pace}.`, atRisk: true };
  }
  return { verdict: 'continue', reason: `At risk: ${pace}.`, atRisk: true };
}
