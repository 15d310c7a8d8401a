import type { AttemptState } from '@/lib/core/runs/attempt-state';
import { runStatusOf, shownStatus, type RunState, type TaskState } from '@/lib/core/runs/state';
import { progressOf, taskCountOf, type Totals } from '@/lib/core/runs/totals';
import { orchestratorSchema } from '@/lib/core/schemas/orchestrator';
import type { RunSummary, TaskSummary } from '@/lib/core/schemas/run';
import type { Codec } from '@/lib/db/codec';
import type {
  Attempt as AttemptRow,
  Run as RunRow,
  Task as TaskRow,
} from '@/lib/db/generated/client';
import { openRow } from '@/lib/memory/stored';

export type StoredRun = RunRow & { state: RunState };
export type StoredAttempt = AttemptRow & { state: AttemptState };

export interface StoredTask extends Pick<
  TaskRow,
  'id' | 'position' | 'ancestorIds' | 'agentId' | 'silentAt'
> {
  state: TaskState;
}

export const openRun: (codec: Codec, row: RunRow) => StoredRun = openRow;
export const openTask: (codec: Codec, row: TaskRow) => StoredTask = openRow;
export const openAttempt: (codec: Codec, row: AttemptRow) => StoredAttempt = openRow;

export function userOf(run: Pick<RunRow, 'userId'>): string | null {
  return run.userId || null;
}

function showTotals(totals: Totals): NonNullable<TaskSummary['subtree']> {
  const { counts, atRisk, tokens } = totals;
  return { taskCount: taskCountOf(totals), counts, atRisk, tokens };
}

export function toRunSummary(run: StoredRun): RunSummary {
  const { goal, totals, pause, startedAt, updatedAt, finishedAt } = run.state;
  return {
    id: run.id,
    goal,
    user: userOf(run),
    agent: run.agentId,
    status: runStatusOf(run.state),
    progress: progressOf(totals),
    ...showTotals(totals),
    pause,
    orchestrator: orchestratorSchema.optional().parse(run.state.orchestrator),
    revision: run.revision,
    createdAt: run.createdAt.toISOString(),
    startedAt,
    updatedAt,
    finishedAt,
  };
}

export function toTaskSummary({ id, agentId, state }: StoredTask): TaskSummary {
  const { description, note, totals, ...shown } = state;
  return {
    id,
    ...shown,
    agent: agentId,
    status: shownStatus(state),
    progress: totals ? progressOf(totals) : state.progress,
    subtree: totals && showTotals(totals),
  };
}
