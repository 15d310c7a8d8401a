import { LIVE_RUN_STATUSES, runStatusOf, shownStatus } from '@/lib/core/runs/state';
import {
  addTotals,
  contributionOf,
  hasOpenTasks,
  isOpen,
  NO_TOTALS,
  type Totals,
} from '@/lib/core/runs/totals';
import { loadTasks, putTask, type RunChange } from './run-change';
import type { StoredTask } from '../stored';

/**
 * Carries each changed task's difference up to its ancestors and its run. A report therefore costs
 * the depth of its task, whatever the size of the run.
 */
export async function rollUp(change: RunChange): Promise<void> {
  const { read, changed, run } = change;
  const differences = new Map<string, Totals>();
  const started = new Set<string>();
  for (const { id, ancestorIds, state } of changed.values()) {
    const before = read.get(id);
    const had = before ? contributionOf(before.state) : NO_TOTALS;
    const difference = addTotals(contributionOf(state), had, -1);
    for (const above of [run.id, ...ancestorIds]) {
      differences.set(above, addTotals(differences.get(above) ?? NO_TOTALS, difference));
      if (state.startedAt !== null) started.add(above);
    }
  }

  const unread = [...differences.keys()].filter((id) => id !== run.id && !changed.has(id));
  const loaded = unread.length > 0 ? await loadTasks(change, { id: { in: unread } }) : [];
  for (const task of [...loaded, ...changed.values()]) {
    if (!task.state.totals) continue;
    const totals = addTotals(task.state.totals, differences.get(task.id) ?? NO_TOTALS);
    settleGroup(change, task, totals, started.has(task.id));
  }
  const totals = addTotals(run.state.totals, differences.get(run.id) ?? NO_TOTALS);
  settleRun(change, totals, started.has(run.id));
}

function settleGroup(change: RunChange, task: StoredTask, totals: Totals, started: boolean): void {
  const at = change.at.toISOString();
  const { state } = task;
  // Work below it revives one that was cancelled, and ends the wait for one that was silent.
  const revives = state.silent || (state.status === 'cancelled' && hasOpenTasks(totals));
  const status = revives ? 'pending' : state.status;
  const finishedAt = change.read.get(task.id)?.state.finishedAt ?? at;
  putTask(change, task, {
    status,
    totals,
    silent: false,
    startedAt: state.startedAt ?? (started ? at : null),
    finishedAt: isOpen(shownStatus({ ...state, status, totals })) ? null : finishedAt,
  });
}

function settleRun({ run, at }: RunChange, totals: Totals, started: boolean): void {
  const updatedAt = at.toISOString();
  const state = { ...run.state, totals, cancelled: run.state.cancelled && !hasOpenTasks(totals) };
  const status = runStatusOf(state);
  const isLive = LIVE_RUN_STATUSES.includes(status);
  run.state = {
    ...state,
    pause: status === 'done' ? null : state.pause,
    updatedAt,
    startedAt: state.startedAt ?? (started ? updatedAt : null),
    finishedAt: isLive ? null : (state.finishedAt ?? updatedAt),
  };
}
