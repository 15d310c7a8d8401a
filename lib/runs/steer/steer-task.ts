// What an orchestrator, or a person in its place, does to the plan.
import pluralize from 'pluralize';
import type { Context } from '@/lib/access/context';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { isOutstanding, shownStatus } from '@/lib/core/runs/state';
import { isOpen } from '@/lib/core/runs/totals';
import type { Run } from '@/lib/core/schemas/run';
import type { Task } from '@/lib/core/schemas/run-details';
import type { Split } from '@/lib/core/schemas/run-requests';
import { changeRun } from '../change/change-run';
import { changeTask, findSteerable, wrongStatus } from '../change/change-task';
import { getRun } from '../read/get-runs';
import { cancelTasks, restartTasks, stopTasks } from '../change/orders';
import { addToRun, ensureAgents, prepareTasks } from '../plan-tasks';
import { loadTask, loadTasks, logDecision, type RunChange } from '../change/run-change';
import type { StoredTask } from '../stored';

/** Stops a task, keeping what it has made, and puts the rest into subtasks. Answers with what changed. */
export async function splitTask(ctx: Context, id: string, split: Split): Promise<Run> {
  const { run, task: found } = await findSteerable(ctx, id, 'writer');
  const tasks = (split.tasks ?? []).map((part) => ({
    ...part,
    parent: found.state.key,
    agent: part.agent ?? found.agentId ?? undefined,
  }));
  await prepareTasks(ctx, run, tasks);
  const revision = await changeRun(ctx, run.id, async (change) => {
    const task = await loadTask(change, id);
    const { status, totals } = task.state;
    if (totals) throw hasSubtasks('add more with POST /runs/{id}/tasks');
    if (!isOutstanding(status)) throw wrongStatus(task, 'split');
    if (tasks.length === 0 && (status === 'pending' || !isOpen(status))) {
      throw invalidRequest('tasks: is required, as there is nothing to stop.');
    }
    if (status !== 'pending') await stopTasks(change, [task], 'split');
    await addToRun(change, tasks);
    const parts = pluralize('subtask', tasks.length, true);
    logDecision(change, tasks.length > 0 ? `Split into ${parts}.` : 'Stopped, to be split.', id);
    return change.run.revision;
  });
  return getRun(ctx, run.id, revision - 1);
}

export async function reassignTask(ctx: Context, id: string, agent: string): Promise<Task> {
  const found = await findSteerable(ctx, id, 'writer');
  await ensureAgents(ctx, found.run, [agent]);
  return changeTask(ctx, found, async (change, task) => {
    if (task.state.totals) throw hasSubtasks('reassign those');
    if (task.agentId === agent) return;
    await restartTasks(change, [{ ...task, agentId: agent }], 'reassign');
    const from = task.agentId === null ? 'Assigned' : `Reassigned from ${task.agentId}`;
    logDecision(change, `${from} to ${agent}.`, id);
  });
}

/** A new attempt at a task; or, in a branch, at each task that failed or was stopped. */
export async function retryTask(ctx: Context, id: string): Promise<Task> {
  return changeTask(ctx, await findSteerable(ctx, id, 'writer'), async (change, task) => {
    const below = task.state.totals && (await loadBranch(change, id)).filter(hasEndedUndone);
    if (below ? below.length === 0 : task.state.status === 'pending') {
      throw wrongStatus(task, 'retried');
    }
    await restartTasks(change, below ?? [task], 'retry');
    logDecision(change, below ? 'Retried what had not been done.' : 'Retried.', id);
  });
}

/** Cancels a task and all below it that is not done. */
export async function cancelTask(ctx: Context, id: string): Promise<Task> {
  return changeTask(ctx, await findSteerable(ctx, id, 'writer'), async (change, task) => {
    const status = shownStatus(task.state);
    if (status === 'cancelled') return;
    if (status === 'done') throw wrongStatus(task, 'cancelled');
    await cancelTasks(change, [task, ...(await loadBranch(change, id))]);
    logDecision(change, task.state.totals ? 'Cancelled, with its subtasks.' : 'Cancelled.', id);
  });
}

function loadBranch(change: RunChange, id: string): Promise<StoredTask[]> {
  return loadTasks(change, { ancestorIds: { has: id } });
}

function hasEndedUndone({ state }: StoredTask): boolean {
  return !state.totals && !isOpen(state.status) && state.status !== 'done';
}

function hasSubtasks(advice: string): DormouseError {
  return new DormouseError('conflict', `The task has subtasks: ${advice}.`);
}
