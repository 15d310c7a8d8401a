import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { ensureScope } from '@/lib/agents/open-scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { checkDepth, checkPlan } from '@/lib/core/runs/check-plan';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { newTaskState, shownStatus } from '@/lib/core/runs/state';
import { NO_TOTALS } from '@/lib/core/runs/totals';
import type { NewTask } from '@/lib/core/schemas/run-requests';
import type { Queries } from '@/lib/db/client';
import { loadTasks, putTask, type RunChange } from './change/run-change';
import { openTask, userOf, type StoredRun, type StoredTask } from './stored';

type Owner = Pick<StoredRun, 'id' | 'agentId' | 'userId'>;

/** Creates the agents that tasks name. It cannot be part of a transaction. */
export async function ensureAgents(ctx: Context, run: Owner, named: string[]): Promise<void> {
  const agents = new Set(named);
  const user = userOf(run);
  if (agents.size > RUN_LIMITS.agentsPerCall) {
    throw invalidRequest(`tasks: one call may name at most ${RUN_LIMITS.agentsPerCall} agents.`);
  }
  for (const agent of agents) {
    permitAddress(ctx.caller, 'writer', { agent, user });
    if (run.agentId === null || run.agentId === agent) continue;
    throw invalidRequest(
      `agent: this run was made by a key limited to ${JSON.stringify(run.agentId)}.`,
    );
  }
  for (const agent of agents) await ensureScope(ctx, { agent, user });
}

/** Before `addToRun`, and checking as it does, so that a refused plan leaves no new agent behind. */
export async function prepareTasks(ctx: Context, run: Owner, tasks: NewTask[]): Promise<void> {
  await arrange(ctx, ctx.db, run, tasks, 0);
  const agents = tasks.flatMap(({ agent }) => agent ?? run.agentId ?? []);
  await ensureAgents(ctx, run, agents);
}

export async function addToRun(change: RunChange, tasks: NewTask[]): Promise<void> {
  const { ctx, tx, run } = change;
  if (tasks.length === 0) return;
  if (run.state.cancelled) throw new DormouseError('conflict', 'The run has been cancelled.');
  if (run.state.size + tasks.length > RUN_LIMITS.tasks) {
    throw invalidRequest(`tasks: a run may hold at most ${RUN_LIMITS.tasks}.`);
  }
  const added = await arrange(ctx, tx, run, tasks, run.state.size);
  const parentIds = new Set(added.flatMap(({ ancestorIds }) => ancestorIds.slice(-1)));
  const present = await loadTasks(change, { id: { in: [...parentIds] } });
  for (const parent of present) {
    if (shownStatus(parent.state) === 'cancelled') {
      const key = JSON.stringify(parent.state.key);
      throw new DormouseError('conflict', `tasks: the parent ${key} has been cancelled.`);
    }
    putTask(change, parent, { totals: parent.state.totals ?? NO_TOTALS });
  }
  for (const task of added)
    putTask(change, task, parentIds.has(task.id) ? { totals: NO_TOTALS } : {});
  run.state.size += added.length;
}

/** The new tasks, checked against the run, each with its id and its ancestors. */
async function arrange(
  ctx: Context,
  db: Queries,
  run: Owner,
  tasks: NewTask[],
  firstPosition: number,
): Promise<StoredTask[]> {
  const added = tasks.map((task, index): StoredTask => ({
    id: uuid(),
    position: firstPosition + index,
    ancestorIds: [],
    agentId: task.agent ?? run.agentId,
    silentAt: null,
    state: newTaskState(task),
  }));
  const present = await findConcerned(ctx, db, run, tasks);
  checkPlan(
    present.map(({ state }) => state),
    added.map(({ state }) => state),
  );
  const byKey = new Map([...present, ...added].map((task) => [task.state.key, task]));
  const parentOf = ({ state }: StoredTask): StoredTask | undefined =>
    state.parent === null ? undefined : byKey.get(state.parent);
  for (const task of added) {
    const ids: string[] = [];
    for (let above = parentOf(task); above; above = parentOf(above)) {
      ids.unshift(...above.ancestorIds, above.id);
      checkDepth(task.state.key, ids.length + 1);
      if (above.ancestorIds.length > 0) break;
    }
    task.ancestorIds = ids;
  }
  return added;
}

/** The tasks that the new ones name; or all, when a cycle could run through the others. */
async function findConcerned(
  ctx: Context,
  db: Queries,
  run: Owner,
  tasks: NewTask[],
): Promise<StoredTask[]> {
  const keys = new Set(tasks.map(({ key }) => key));
  const nests = tasks.some(({ parent }) => parent !== undefined && !keys.has(parent));
  const waits = tasks.some(({ dependsOn }) => dependsOn?.length);
  for (const { parent, dependsOn = [] } of tasks) {
    for (const key of parent === undefined ? dependsOn : [parent, ...dependsOn]) keys.add(key);
  }
  const readAll = (nests && waits) || keys.size > RUN_LIMITS.tasks;
  const keyHash = readAll ? undefined : { in: [...keys].map((key) => ctx.codec.key(key)) };
  const rows = await db.task.findMany({ where: { runId: run.id, keyHash } });
  return rows.map((row) => openTask(ctx.codec, row));
}
