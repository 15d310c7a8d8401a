import { setTimeout } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { lockAgent } from '@/lib/agents/lock-agent';
import { DormouseError, notFound } from '@/lib/core/errors';
import type { Sleep, SleepRequest } from '@/lib/core/schemas/sleep';
import { isWorkerUp } from '@/lib/db/workers';
import { getSleep } from './get-sleeps';
import { queueSleep } from './queue-sleep';
import { UNFINISHED } from './stored-sleep';

const POLL_MS = 100;

/** Node's own fetch gives up on an answer after five minutes. */
const MAX_WAIT_MS = 4 * 60_000;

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
  if (wait) await waitForSleep(ctx, id);
  return getSleep(ctx, id);
}

async function waitForSleep(ctx: Context, id: string): Promise<void> {
  const patience = AbortSignal.timeout(MAX_WAIT_MS);
  const where = { id, status: { in: UNFINISHED } };
  while (!patience.aborted && (await ctx.db.sleep.count({ where }))) {
    if (!(await isWorkerUp(ctx.db))) {
      throw new DormouseError(
        'unavailable',
        `No worker is running. The sleep ${id} stays queued until \`dormouse worker\` starts one.`,
      );
    }
    await setTimeout(POLL_MS);
  }
}
