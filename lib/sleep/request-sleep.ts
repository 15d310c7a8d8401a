import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { lockAgent } from '@/lib/agents/lock-agent';
import { notFound } from '@/lib/core/errors';
import type { Sleep, SleepRequest } from '@/lib/core/schemas/sleep';
import { awaitWorker } from '@/lib/db/await-worker';
import { getSleep } from './get-sleeps';
import { queueSleep } from './queue-sleep';
import { UNFINISHED } from './stored-sleep';

export async function requestSleep(
  ctx: Context,
  agentId: string,
  { wait = false, preview = false }: SleepRequest,
): Promise<Sleep> {
  permitAgent(ctx.caller, 'writer', agentId);
  const id = await ctx.db.$transaction(async (tx) => {
    if (!(await lockAgent(tx, agentId))) throw notFound('agent', agentId);
    return queueSleep(ctx, tx, { agentId, trigger: 'request', preview });
  });
  if (wait) {
    const where = { id, status: { in: UNFINISHED } };
    await awaitWorker(ctx.db, `sleep ${id}`, async () => (await ctx.db.sleep.count({ where })) > 0);
  }
  return getSleep(ctx, id);
}
