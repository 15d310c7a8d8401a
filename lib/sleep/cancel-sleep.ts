import type { Context } from '@/lib/access/context';
import { readAgent } from '@/lib/agents/stored-agent';
import { DormouseError } from '@/lib/core/errors';
import type { Sleep } from '@/lib/core/schemas/sleep';
import { idleMsOf } from '@/lib/core/sleep-triggers';
import { getSleep } from './get-sleeps';
import { recount } from './report/counts';
import { findSleep, UNFINISHED } from './stored-sleep';

/**
 * Nothing more is stored once this returns; what the sleep has done stays, and can be undone. Its
 * unlearned episodes wait for an idle time, or they would start the next sleep at once.
 */
export async function cancelSleep(ctx: Context, id: string): Promise<Sleep> {
  const { agentId } = await findSleep(ctx, id, 'writer');
  const agent = await ctx.db.agent.findUniqueOrThrow({ where: { id: agentId } });
  const now = ctx.now();
  const quietUntil = new Date(now.getTime() + idleMsOf(readAgent(ctx.codec, agent).settings));
  await ctx.db.sleep.updateMany({
    where: { id, status: { in: UNFINISHED } },
    data: { status: 'cancelled', phase: null, finishedAt: now, quietUntil },
  });
  await recount(ctx.db, id);
  const sleep = await getSleep(ctx, id);
  if (sleep.status === 'cancelled') return sleep;
  throw new DormouseError('conflict', 'This sleep has already ended.');
}
