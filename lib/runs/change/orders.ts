import { isAtWork, isOutstanding, shownStatus, UNSTARTED } from '@/lib/core/runs/state';
import { isOpen } from '@/lib/core/runs/totals';
import type { Order } from '@/lib/core/schemas/run';
import { interruptAttempts } from './attempts';
import { newDelivery, putTask, type RunChange } from './run-change';
import type { StoredTask } from '../stored';

/** A silent task is taken to have no agent left to interrupt. */
export function newOrder(change: RunChange, { state }: StoredTask, action: Order['action']): Order {
  const interrupted = action !== 'continue' && isAtWork(state.status) && !state.silent;
  return { action, interrupted, ...newDelivery(change) };
}

/** Ends those of the tasks that are open. One that was at work gets an order, to tell its agent. */
export async function stopTasks(
  change: RunChange,
  tasks: StoredTask[],
  action: 'split' | 'cancel',
): Promise<void> {
  const status = action === 'split' ? 'aborted' : 'cancelled';
  const open = tasks.filter(({ state }) => isOpen(state.status));
  for (const task of open) {
    putTask(change, task, {
      status,
      order: isAtWork(task.state.status) ? newOrder(change, task, action) : null,
      atRisk: false,
      silent: false,
      question: null,
      finishedAt: change.at.toISOString(),
    });
  }
  await interruptAttempts(change, idsOf(open), status);
}

/** Makes tasks pending again. An answer is kept, since the next attempt may ask the same. */
export async function restartTasks(
  change: RunChange,
  tasks: StoredTask[],
  action: 'retry' | 'reassign',
): Promise<void> {
  for (const task of tasks) {
    const { attempt, reportedAt, order } = task.state;
    // An interrupted agent that has not yet been told still has to be.
    const untold = order?.interrupted === true && order.collectedAt === null;
    const given = newOrder(change, task, action);
    putTask(change, task, {
      ...UNSTARTED,
      attempt: reportedAt === null ? attempt : attempt + 1,
      order: { ...given, interrupted: given.interrupted || untold },
    });
  }
  await interruptAttempts(change, idsOf(tasks), 'cancelled');
}

/** Also gives up on what has failed, which would otherwise hold up the tasks that depend on it. */
export async function cancelTasks(change: RunChange, tasks: StoredTask[]): Promise<void> {
  const unfinished = tasks.filter(({ state }) => isOutstanding(shownStatus(state)));
  await stopTasks(change, unfinished, 'cancel');
  for (const task of unfinished) {
    if (!isOpen(task.state.status)) putTask(change, task, { status: 'cancelled' });
  }
}

function idsOf(tasks: StoredTask[]): string[] {
  return tasks.map(({ id }) => id);
}
