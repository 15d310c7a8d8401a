import { collected } from '@/lib/core/runs/state';
import { VERDICT_RULES } from '@/lib/core/runs/verdict';
import { changeRun } from '@/lib/runs/change/change-run';
import { collectTask } from '@/lib/runs/read/get-task';
import { reportTask } from '@/lib/runs/report-task';
import { openAttempt } from '@/lib/runs/stored';
import type { Turn } from './turn';

const ORDERS_PER_TURN = 20;

/** Ends the attempts that a person has stopped, and collects orders. True if there were any. */
export async function obeyOrders({ ctx, run }: Turn): Promise<boolean> {
  const stopped = await ctx.db.attempt.findMany({
    where: { task: { runId: run.id }, closed: false, status: { not: 'running' } },
    take: ORDERS_PER_TURN,
  });
  for (const row of stopped) {
    const progress = openAttempt(ctx.codec, row).state.points.at(-1)?.progress ?? 0;
    await reportTask(ctx, row.taskId, { attempt: row.number, progress, status: 'aborted' });
  }
  const ordered = run.tasks.filter(({ order }) => order?.collectedAt === null);
  for (const { id } of ordered.slice(0, ORDERS_PER_TURN)) await collectTask(ctx, id);
  const paused = run.pause?.collectedAt === null;
  if (paused) {
    await changeRun(ctx, run.id, ({ run: { state }, at }) => {
      state.pause = collected(state.pause, at.toISOString());
    });
  }
  return stopped.length > 0 || ordered.length > 0 || paused;
}

/** Tasks that wait for the budget have not gone silent. */
export async function keepAlive({ ctx, run }: Turn): Promise<void> {
  const since = new Date(ctx.now().getTime() - VERDICT_RULES.silenceMs / 2).toISOString();
  for (const { id, status, subtree, reportedAt, attempt, progress } of run.tasks) {
    if (status !== 'running' || subtree || reportedAt === null || reportedAt > since) continue;
    await reportTask(ctx, id, { attempt, progress });
  }
}
