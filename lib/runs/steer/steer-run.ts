import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { LIVE_RUN_STATUSES, runStatusOf } from '@/lib/core/runs/state';
import type { RunStatus, RunSummary } from '@/lib/core/schemas/run';
import { changeRun } from '../change/change-run';
import { findRun } from '../find';
import { cancelTasks } from '../change/orders';
import { loadTasks, logDecision, newDelivery, putTask, type RunChange } from '../change/run-change';
import { toRunSummary } from '../stored';

async function steerRun(
  ctx: Context,
  id: string,
  work: (change: RunChange, status: RunStatus) => Promise<void>,
): Promise<RunSummary> {
  await findRun(ctx, id, 'writer');
  await changeRun(ctx, id, (change) => work(change, runStatusOf(change.run.state)));
  return toRunSummary(await findRun(ctx, id, 'writer'));
}

function wrongStatus(status: RunStatus, action: string): DormouseError {
  return new DormouseError('conflict', `The run is ${status}, and cannot be ${action}.`);
}

/** While a run is paused, reports are told `blocked`, and no task counts as silent. */
export function setPaused(ctx: Context, id: string, paused: boolean): Promise<RunSummary> {
  return steerRun(ctx, id, async (change, status) => {
    const { state } = change.run;
    if (!paused && state.orchestrator?.hold) {
      state.orchestrator.hold = null;
      logDecision(change, 'Told the orchestrator to try again.');
    }
    if (paused === (state.pause !== null)) return;
    if (paused && !LIVE_RUN_STATUSES.includes(status)) throw wrongStatus(status, 'paused');
    state.pause = paused ? newDelivery(change) : null;
    // Storing a running task stops or restarts its wait for a report.
    for (const task of await loadTasks(change, { status: 'running' })) putTask(change, task);
    logDecision(change, paused ? 'Paused the run.' : 'Resumed the run.');
  });
}

export function cancelRun(ctx: Context, id: string): Promise<RunSummary> {
  return steerRun(ctx, id, async (change, status) => {
    if (status === 'cancelled') return;
    if (status === 'done') throw wrongStatus(status, 'cancelled');
    await cancelTasks(change, await loadTasks(change, {}));
    change.run.state = { ...change.run.state, cancelled: true, pause: null };
    logDecision(change, 'Cancelled the run.');
  });
}

/** Final: its tasks, transcripts, artifacts and log go. What its agents learned stays. */
export async function removeRun(ctx: Context, id: string): Promise<RunSummary> {
  const run = await findRun(ctx, id, 'admin');
  await ctx.db.run.deleteMany({ where: { id } });
  return toRunSummary(run);
}
