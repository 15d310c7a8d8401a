import type { Context } from '@/lib/access/context';
import { mayStillWrite } from '@/lib/access/still-allowed';
import { DormouseError } from '@/lib/core/errors';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { cancelRun } from '@/lib/runs/steer/steer-run';
import { digestInput } from './digest-input';
import { keepAlive, obeyOrders } from './obey-orders';
import { needsSplit, planRun, splitStopped } from './plan-run';
import { keepRecords } from './records';
import { minding, resting } from './rest';
import { routeTasks } from './route-tasks';
import { takeStep } from './specialist/take-step';
import { openTurn, saveState, sideBySide, wakeAt, type RunTask, type Turn } from './turn';

/**
 * The job: one step for each task at work, or one decision. Whatever changes a run queues the next
 * turn in the same transaction, so the run goes on until a turn finds nothing to do.
 */
export async function takeTurn(ctx: Context, runId: string, signal: AbortSignal): Promise<void> {
  try {
    const turn = await openTurn(ctx, runId, signal);
    if (turn && !(await obeyOrders(turn))) await advance(turn);
  } catch (error) {
    // A run can be removed at any moment.
    if (await ctx.db.run.count({ where: { id: runId } })) throw error;
  }
}

async function advance(turn: Turn): Promise<void> {
  const { run, state } = turn;
  if (await hasLostItsKey(turn)) return abandon(turn);
  if (state.hold?.cause === 'budget' && turn.wakeAt && run.finishedAt === null && !run.pause) {
    return keepAlive(turn);
  }
  const work = run.pause || run.status === 'cancelled' ? null : nextWork(turn);
  if (!work) {
    await keepRecords(turn);
    return resting(turn);
  }
  if (!(await minding(turn))) return;
  try {
    await work();
    if (state.hold?.cause === 'budget') {
      await saveState(
        turn,
        { hold: null },
        { kind: 'event', text: 'The budget allows work again.' },
      );
    }
  } catch (error) {
    if (!(error instanceof DormouseError)) throw error;
    await hold(turn, error);
  }
}

async function hasLostItsKey({ ctx, run, state: { startedBy } }: Turn): Promise<boolean> {
  if (!startedBy || run.status === 'done' || run.status === 'cancelled') return false;
  return run.finishedAt === null && !(await mayStillWrite(ctx, startedBy));
}

async function abandon(turn: Turn): Promise<void> {
  await cancelRun(turn.ctx, turn.run.id);
  const text = 'The key or the person that started this run may no longer write.';
  await saveState(turn, {}, { kind: 'problem', text });
}

/** Null when only a person can move the run on, or it is over. */
function nextWork(turn: Turn): (() => Promise<void>) | null {
  const { run, state, byKey } = turn;
  // After a failure of its own it decides nothing more, but tasks that have an agent go on.
  const decides = state.hold?.cause !== 'failure';
  if (state.piecesRead < state.pieces) return decides ? () => digestInput(turn) : null;
  if (run.tasks.length === 0) return decides ? () => planRun(turn) : null;
  const stopped = decides && run.tasks.find((task) => needsSplit(turn, task));
  if (stopped) return () => splitStopped(turn, stopped);

  const due = [...run.tasks.filter(isUnderWay), ...run.ready.flatMap((key) => byKey.get(key) ?? [])]
    .filter(({ agent }) => decides || agent !== null)
    .slice(0, ORCHESTRATOR_RULES.sideBySide);
  const unrouted = due.filter(({ agent }) => agent === null);
  if (unrouted.length > 0) return () => routeTasks(turn, unrouted);
  return due.length > 0 ? () => sideBySide(due.map((task) => takeStep(turn, task))) : null;
}

/** One that went silent did so because no worker was running. */
function isUnderWay({ status, silent, subtree }: RunTask): boolean {
  return !subtree && (status === 'running' || silent);
}

async function hold(turn: Turn, error: DormouseError): Promise<void> {
  const cause = error instanceof BudgetSpent ? 'budget' : 'failure';
  if (cause === 'budget') {
    await wakeAt(turn, new Date(turn.ctx.now().getTime() + ORCHESTRATOR_RULES.budgetRetryMs));
    if (turn.state.hold?.cause === cause) return keepAlive(turn);
  }
  const text = `${cause === 'budget' ? 'Work waits.' : 'Could not go on.'} ${error.message}`;
  await saveState(turn, { hold: { cause, text: error.message } }, { kind: 'problem', text });
}
