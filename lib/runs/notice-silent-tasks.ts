import type { Context } from '@/lib/access/context';
import { VERDICT_RULES } from '@/lib/core/runs/verdict';
import { learningDeadline } from './change/attempts';
import { changeRun } from './change/change-run';
import { learnFromAttempt } from './learn-from-attempt';
import { addLog, loadTasks, putTask, type RunChange } from './change/run-change';

/** What one call takes on, so that a backlog cannot hold up the worker's heartbeat. */
const TASKS_PER_CALL = 200;
const ATTEMPTS_PER_CALL = 3;

const SILENCE = `Silent for ${VERDICT_RULES.silenceMs / 60_000} minutes.`;

/**
 * Blocks the tasks that have stopped reporting, and stores what was learned by attempts that nobody
 * else will finish: one that was ordered to stop and never answered, or whose last report was cut
 * short. Safe to run in many workers at once.
 */
export async function noticeSilentTasks(ctx: Context): Promise<void> {
  const now = ctx.now();
  const due = await ctx.db.$queryRaw<{ id: string; runId: string | null }[]>`
    (SELECT id, "runId" FROM "Task" WHERE "silentAt" <= ${now}
      ORDER BY "silentAt" LIMIT ${TASKS_PER_CALL})
    UNION ALL
    (SELECT id, NULL FROM "Attempt" WHERE "learnAt" <= ${now}
      ORDER BY "learnAt" LIMIT ${ATTEMPTS_PER_CALL})`;
  for (const runId of new Set(due.flatMap((row) => row.runId ?? []))) {
    const ids = due.filter((row) => row.runId === runId).map(({ id }) => id);
    await changeRun(ctx, runId, (change) => blockSilent(change, ids));
  }
  for (const { id } of due.filter(({ runId }) => runId === null)) {
    const { count } = await ctx.db.attempt.updateMany({
      where: { id, learnAt: { lte: now } },
      data: { closed: true, learnAt: learningDeadline(now) },
    });
    if (count > 0) await learnFromAttempt(ctx, id);
  }
}

/** Asks again under the run's lock: a report or another worker may have come first. */
async function blockSilent(change: RunChange, ids: string[]): Promise<void> {
  for (const task of await loadTasks(change, { id: { in: ids }, silentAt: { lte: change.at } })) {
    putTask(change, task, { status: 'blocked', silent: true, verdict: 'blocked', reason: SILENCE });
    addLog(change, { kind: 'problem', text: SILENCE }, { taskId: task.id });
  }
}
