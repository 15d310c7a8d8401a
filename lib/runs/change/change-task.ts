import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { shownStatus } from '@/lib/core/runs/state';
import type { Role } from '@/lib/core/schemas/access';
import type { Task } from '@/lib/core/schemas/run-details';
import { changeRun } from './change-run';
import { findTask, seesWholeRun, type FoundTask } from '../find';
import { getTask } from '../read/get-task';
import { loadTask, type RunChange } from './run-change';
import type { StoredTask } from '../stored';

/** Steering a task changes its run, so it takes a key that reaches all of that. */
export async function findSteerable(ctx: Context, id: string, role: Role): Promise<FoundTask> {
  const found = await findTask(ctx, id, role);
  if (seesWholeRun(ctx.caller, found.run)) return found;
  throw new DormouseError(
    'forbidden',
    `${JSON.stringify(ctx.caller.name)} is limited to one agent, and can only report on this task.`,
  );
}

/** Runs `work` on the task as it stands under its run's lock, and answers with the result. */
export async function changeTask(
  ctx: Context,
  { run, task: { id } }: FoundTask,
  work: (change: RunChange, task: StoredTask) => void | Promise<void>,
): Promise<Task> {
  await changeRun(ctx, run.id, async (change) => work(change, await loadTask(change, id)));
  return getTask(ctx, id);
}

export function wrongStatus({ state }: StoredTask, action: string): DormouseError {
  const message = `The task ${JSON.stringify(state.key)} is ${shownStatus(state)}, and cannot be ${action}.`;
  return new DormouseError('conflict', message);
}
