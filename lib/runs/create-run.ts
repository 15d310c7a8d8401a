import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { OWN } from '@/lib/agents/scope';
import type { RunState } from '@/lib/core/runs/state';
import { NO_TOTALS } from '@/lib/core/runs/totals';
import type { Run } from '@/lib/core/schemas/run';
import type { NewRun, NewTask } from '@/lib/core/schemas/run-requests';
import { changeRun, changeRunWithin } from './change/change-run';
import { findRun, permitRunUser } from './find';
import { getRun } from './read/get-runs';
import { addToRun, prepareTasks } from './plan-tasks';
import type { RunChange } from './change/run-change';

/** `alongside` runs in the transaction that makes it. */
export async function createRun(
  ctx: Context,
  input: Pick<NewRun, 'goal' | 'user' | 'tasks'>,
  alongside?: (change: RunChange) => Promise<void>,
): Promise<Run> {
  const { goal, tasks = [] } = input;
  const user = permitRunUser(ctx.caller, 'writer', input.user);
  const owner = { id: uuid(), userId: user ?? OWN, agentId: ctx.caller.agent };
  await prepareTasks(ctx, owner, tasks);
  const createdAt = ctx.now();
  const state: RunState = {
    goal,
    totals: NO_TOTALS,
    size: 0,
    pause: null,
    cancelled: false,
    startedAt: null,
    updatedAt: createdAt.toISOString(),
    finishedAt: null,
  };
  await ctx.db.$transaction(async (tx) => {
    await tx.run.createMany({
      data: { ...owner, status: 'pending', revision: 0, body: ctx.codec.seal(state), createdAt },
    });
    await changeRunWithin(ctx, tx, owner.id, async (change) => {
      await addToRun(change, tasks);
      await alongside?.(change);
    });
  });
  return getRun(ctx, owner.id);
}

/** Answers with the tasks that changed: the new ones and their ancestors. */
export async function addTasks(ctx: Context, id: string, tasks: NewTask[]): Promise<Run> {
  await prepareTasks(ctx, await findRun(ctx, id, 'writer'), tasks);
  const revision = await changeRun(ctx, id, async (change) => {
    await addToRun(change, tasks);
    return change.run.revision;
  });
  return getRun(ctx, id, revision - 1);
}
