import type { Context } from '@/lib/access/context';
import { queueTurn } from '@/lib/runs/change/queue-turn';
import { openRun } from '@/lib/runs/stored';
import { forgetRemovedAgents } from './records';

/** With each heartbeat: gives a turn to the runs whose time has come. Safe in many workers at once. */
export async function tendRuns(ctx: Context): Promise<void> {
  await forgetRemovedAgents(ctx);
  const where = { wakeAt: { lte: ctx.now() } };
  if ((await ctx.db.run.count({ where })) === 0) return;
  await ctx.db.$transaction(async (tx) => {
    const due = await tx.run.updateManyAndReturn({ where, data: { wakeAt: null } });
    for (const row of due) await queueTurn(tx, openRun(ctx.codec, row));
  });
}
