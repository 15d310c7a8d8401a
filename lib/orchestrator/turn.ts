import { isDeepStrictEqual } from 'node:util';
import { asWorker, type Context } from '@/lib/access/context';
import { readAgent, type StoredAgent } from '@/lib/agents/stored-agent';
import type { OrchestratorState } from '@/lib/core/runs/orchestration';
import type { LogLine } from '@/lib/core/runs/state';
import type { PieceOutline } from '@/lib/core/schemas/orchestrator';
import type { RunDocument } from '@/lib/core/schemas/run-details';
import { chooseReasoner, type Payer } from '@/lib/reasoning/choose-reasoner';
import type { Reasoner } from '@/lib/reasoning/reasoner';
import { changeRun } from '@/lib/runs/change/change-run';
import { getRunDocument } from '@/lib/runs/read/get-run-document';
import { addLog } from '@/lib/runs/change/run-change';
import { readOutline } from '@/lib/runs/run-input';
import { openRun, userOf } from '@/lib/runs/stored';

export type RunTask = RunDocument['tasks'][number];

/** One look at a run. All of it is read from the database, so any worker can take the next. */
export interface Turn {
  /** Its caller has the limits of the key that made the run. */
  ctx: Context;
  signal: AbortSignal;
  run: RunDocument;
  byKey: Map<string, RunTask>;
  state: OrchestratorState;
  /** Null once the time that it asked to be woken at has come. */
  wakeAt: Date | null;
  outline: PieceOutline[];
  /** Those of its agents that still exist. */
  specialists: StoredAgent[];
}

export async function openTurn(
  worker: Context,
  id: string,
  signal: AbortSignal,
): Promise<Turn | null> {
  const row = await worker.db.run.findUnique({ where: { id } });
  const state = row && openRun(worker.codec, row).state.orchestrator;
  if (!state) return null;
  const limits = { agent: row.agentId, user: state.userOnly ? userOf(row) : null };
  const ctx: Context = {
    ...worker,
    caller: { ...asWorker(worker).caller, name: 'Orchestrator', role: 'writer', ...limits },
  };
  const run = await getRunDocument(ctx, id);
  const agents = await ctx.db.agent.findMany({
    where: { id: { in: state.agents } },
    orderBy: { id: 'asc' },
  });
  return {
    ctx,
    signal,
    run,
    byKey: new Map(run.tasks.map((task) => [task.key, task])),
    state,
    wakeAt: row.wakeAt,
    outline: await readOutline(ctx, id),
    specialists: agents.map((agent) => readAgent(ctx.codec, agent)),
  };
}

export function reasonerFor(
  ctx: Context,
  { rehearsal }: Pick<OrchestratorState, 'rehearsal'>,
  payer: Payer,
): Promise<Reasoner> {
  return chooseReasoner({ ...ctx, localOnly: rehearsal }, payer);
}

/** Every change to a run brings another turn, so this stores nothing unless something is new. */
export async function saveState(
  turn: Turn,
  fields: Partial<OrchestratorState>,
  line?: LogLine & { taskId?: string },
): Promise<void> {
  const { ctx, run, state } = turn;
  if (!line && isDeepStrictEqual({ ...state, ...fields }, state)) return;
  Object.assign(state, fields);
  await changeRun(ctx, run.id, (change) => {
    change.run.state.orchestrator = { ...(change.run.state.orchestrator ?? state), ...fields };
    if (line) addLog(change, { ...line, by: ctx.caller.name }, { taskId: line.taskId });
  });
}

export async function wakeAt({ ctx, run }: Turn, at: Date | null): Promise<void> {
  await ctx.db.run.updateMany({ where: { id: run.id }, data: { wakeAt: at } });
}

/** Unlike `Promise.all`, it throws only once all have ended, so that nothing outlives its turn. */
export async function sideBySide(work: Promise<void>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
