import type { Context } from '@/lib/access/context';
import { collected } from '@/lib/core/runs/state';
import type { TaskStatus } from '@/lib/core/schemas/run';
import type { Attempt, Task } from '@/lib/core/schemas/run-details';
import { artifactsByTask } from './artifacts';
import { changeRun } from '../change/change-run';
import { findTask, seesWholeRun, visibleAttempts, type FoundTask } from '../find';
import { loadTask, putTask } from '../change/run-change';
import { openAttempt, toTaskSummary, userOf, type StoredAttempt } from '../stored';

/** For an orchestrator that waits on a task: reading it collects its answer or order. */
export async function collectTask(ctx: Context, id: string): Promise<Task> {
  const found = await findTask(ctx, id, 'reader');
  const { answer, order } = found.task.state;
  const hasNews = answer?.collectedAt === null || order?.collectedAt === null;
  // A reader cannot act on it, so it has not reached anyone who can.
  if (!hasNews || ctx.caller.role === 'reader') return showTask(ctx, found);
  const task = await changeRun(ctx, found.run.id, async (change) => {
    const stored = await loadTask(change, id);
    const at = change.at.toISOString();
    const { state } = stored;
    return putTask(change, stored, {
      answer: collected(state.answer, at),
      order: collected(state.order, at),
    });
  });
  return showTask(ctx, { run: found.run, task });
}

export async function getTask(ctx: Context, id: string): Promise<Task> {
  return showTask(ctx, await findTask(ctx, id, 'reader'));
}

async function showTask(ctx: Context, { run, task }: FoundTask): Promise<Task> {
  const attempts = await ctx.db.attempt.findMany({
    where: { taskId: task.id, ...visibleAttempts(ctx.caller) },
    orderBy: { number: 'asc' },
  });
  const artifacts = await artifactsByTask(ctx, { taskId: task.id });
  // Its subtasks may be other agents'.
  const totals = seesWholeRun(ctx.caller, run) ? task.state.totals : null;
  return {
    ...toTaskSummary({ ...task, state: { ...task.state, totals } }),
    description: task.state.description,
    note: task.state.note,
    run: run.id,
    user: userOf(run),
    paused: run.state.pause !== null,
    attempts: attempts.map((row) => toAttempt(openAttempt(ctx.codec, row))),
    artifacts: artifacts.get(task.id) ?? [],
  };
}

function toAttempt(attempt: StoredAttempt): Attempt {
  const { tokens, points, startedAt } = attempt.state;
  return {
    number: attempt.number,
    agent: attempt.agentId,
    status: attempt.status as TaskStatus,
    tokens,
    points,
    used: attempt.usedIds,
    written: attempt.writtenIds,
    sleep: attempt.sleepId,
    startedAt,
  };
}
