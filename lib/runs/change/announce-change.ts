import { LIVE_RUN_STATUSES, runStatusOf } from '@/lib/core/runs/state';
import { announce } from '@/lib/db/announce';
import type { RunChange } from './run-change';

/** Tells webhooks of the tasks that a change blocks, and of the run if it ends it. */
export async function announceChange({ tx, at, run, read, changed }: RunChange): Promise<void> {
  for (const { id, agentId: agent, state } of changed.values()) {
    if (state.status !== 'blocked' || read.get(id)?.state.status === 'blocked') continue;
    const data = { task: id, run: run.id, agent, silent: state.silent };
    await announce(tx, at, 'task.blocked', data, { agents: agent ? [agent] : [] });
  }
  const status = runStatusOf(run.state);
  // The row's `status` is still that from before the change.
  const wasLive = LIVE_RUN_STATUSES.some((live) => live === run.status);
  if (!wasLive || LIVE_RUN_STATUSES.includes(status)) return;
  const tasks = await tx.task.groupBy({ by: ['agentId'], where: { runId: run.id } });
  const agents = tasks.flatMap(({ agentId }) => agentId ?? []);
  await announce(tx, at, 'run.finished', { run: run.id, agent: run.agentId, status }, { agents });
}
