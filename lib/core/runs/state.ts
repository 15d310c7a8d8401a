import type { Delivery, RunStatus, TaskStatus, TaskSummary } from '../schemas/run';
import type { LogKind } from '../schemas/run-details';
import type { NewTask } from '../schemas/run-requests';
import type { OrchestratorState } from './orchestration';
import { hasOpenTasks, statusOfTotals, type Totals } from './totals';

/** A task's sealed `body`. Its `status` and `progress` are those of its own work. */
export interface TaskState extends Omit<TaskSummary, 'id' | 'agent' | 'subtree'> {
  description: string | null;
  note: string | null;
  /** Null until it has subtasks. */
  totals: Totals | null;
}

/** A run's sealed `body`. */
export interface RunState {
  goal: string;
  totals: Totals;
  /** How many tasks it holds, those with subtasks included. */
  size: number;
  pause: Delivery | null;
  cancelled: boolean;
  /** When the built-in orchestrator carries it out. */
  orchestrator?: OrchestratorState;
  startedAt: string | null;
  updatedAt: string;
  finishedAt: string | null;
}

export interface LogLine {
  kind: LogKind;
  text: string;
}

/** All that a new attempt starts afresh. */
export const UNSTARTED = {
  status: 'pending',
  progress: 0,
  contextUsed: null,
  verdict: null,
  reason: null,
  atRisk: false,
  silent: false,
  note: null,
  question: null,
  order: null,
  rating: null,
  startedAt: null,
  reportedAt: null,
  finishedAt: null,
} as const satisfies Partial<TaskState>;

export function newTaskState(task: NewTask): TaskState {
  return {
    ...UNSTARTED,
    key: task.key,
    title: task.title,
    description: task.description ?? null,
    parent: task.parent ?? null,
    dependsOn: [...new Set(task.dependsOn)],
    pieces: task.pieces,
    tokens: 0,
    attempt: 1,
    answer: null,
    totals: null,
  };
}

export function isAtWork(status: TaskStatus): boolean {
  return status === 'running' || status === 'blocked';
}

/** Still to be done: open, or failed and not yet given up. */
export function isOutstanding(status: TaskStatus | RunStatus): boolean {
  return status !== 'done' && status !== 'cancelled';
}

/** A task with subtasks stands as they do, unless it was cancelled or is itself asking or starting. */
export function shownStatus({ status, totals }: TaskState): TaskStatus {
  if (!totals || status === 'blocked') return status;
  if (status === 'cancelled' && !hasOpenTasks(totals)) return status;
  const below = statusOfTotals(totals);
  return below === 'pending' && status === 'running' ? status : below;
}

export const LIVE_RUN_STATUSES: RunStatus[] = ['pending', 'running', 'paused'];

/** A run with blocked tasks is still running: its counts say that it needs a person. */
export function runStatusOf({ totals, pause, cancelled }: RunState): RunStatus {
  if (cancelled) return 'cancelled';
  const below = statusOfTotals(totals);
  if (below === 'done' || below === 'failed' || below === 'cancelled') return below;
  if (pause) return 'paused';
  return below === 'blocked' ? 'running' : below;
}

export function collected<Sent extends Delivery>(sent: Sent | null, at: string): Sent | null {
  return sent && { ...sent, collectedAt: sent.collectedAt ?? at };
}
