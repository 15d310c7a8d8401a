import { taskStatusSchema, type TaskStatus } from '../schemas/run';

/** Progress is summed in whole millionths, so that adding and taking away never drifts. */
const PROGRESS_UNITS = 1_000_000;

/** Sums over the tasks below a run or a task. Only tasks without subtasks are counted. */
export interface Totals {
  counts: Record<TaskStatus, number>;
  progressUnits: number;
  atRisk: number;
  tokens: number;
}

function countsBy(count: (status: TaskStatus) => number): Totals['counts'] {
  const entries = taskStatusSchema.options.map((status) => [status, count(status)]);
  return Object.fromEntries(entries) as Totals['counts'];
}

export const NO_TOTALS: Totals = {
  counts: countsBy(() => 0),
  progressUnits: 0,
  atRisk: 0,
  tokens: 0,
};

interface Counted {
  status: TaskStatus;
  progress: number;
  atRisk: boolean;
  tokens: number;
  totals: Totals | null;
}

/** What one task adds to each of its ancestors and to its run. */
export function contributionOf(task: Counted): Totals {
  if (task.totals) return { ...NO_TOTALS, tokens: task.tokens };
  return {
    counts: countsBy((status) => Number(status === task.status)),
    progressUnits: task.status === 'cancelled' ? 0 : Math.round(task.progress * PROGRESS_UNITS),
    atRisk: Number(task.atRisk),
    tokens: task.tokens,
  };
}

export function addTotals(sum: Totals, part: Totals, sign: 1 | -1 = 1): Totals {
  return {
    counts: countsBy((status) => sum.counts[status] + sign * part.counts[status]),
    progressUnits: sum.progressUnits + sign * part.progressUnits,
    atRisk: sum.atRisk + sign * part.atRisk,
    tokens: sum.tokens + sign * part.tokens,
  };
}

export function taskCountOf({ counts }: Totals): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function progressOf(totals: Totals): number {
  const wanted = taskCountOf(totals) - totals.counts.cancelled;
  return wanted === 0 ? 0 : Math.round(totals.progressUnits / wanted) / PROGRESS_UNITS;
}

export function isOpen(status: TaskStatus): status is 'pending' | 'running' | 'blocked' {
  return status === 'pending' || status === 'running' || status === 'blocked';
}

export function hasOpenTasks({ counts }: Totals): boolean {
  return counts.pending + counts.running + counts.blocked > 0;
}

/** The status of a whole made of these tasks. */
export function statusOfTotals(totals: Totals): Exclude<TaskStatus, 'aborted'> {
  const { pending, running, blocked, done, failed, aborted, cancelled } = totals.counts;
  if (running > 0) return 'running';
  if (blocked > 0) return 'blocked';
  if (pending > 0) return done + failed + aborted > 0 ? 'running' : 'pending';
  if (failed + aborted > 0) return 'failed';
  if (done > 0) return 'done';
  return cancelled > 0 ? 'cancelled' : 'pending';
}
