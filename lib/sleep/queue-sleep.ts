import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import type { Queries } from '@/lib/db/client';
import { agentQueue, enqueueJob } from '@/lib/db/jobs';
import { blankReport } from './stored-sleep';

export async function enqueueSleepJob(
  tx: Queries,
  { id, agentId }: { id: string; agentId: string },
): Promise<void> {
  await enqueueJob(tx, 'sleep', { sleepId: id }, { queue: agentQueue(agentId) });
}

/**
 * Under `lockAgent`. Returns the id of a sleep that has not begun, and so will read all that is
 * stored by now: the one that is already queued, or else a new one.
 */
export async function queueSleep(
  ctx: Context,
  tx: Queries,
  wanted: { agentId: string; trigger: SleepSummary['trigger']; preview: boolean },
): Promise<string> {
  const { agentId, preview } = wanted;
  const queued = await tx.sleep.findFirst({
    where: { agentId, preview, status: 'queued' },
    select: { id: true },
  });
  if (queued) return queued.id;
  const id = uuid();
  const body = ctx.codec.seal(blankReport());
  await tx.sleep.create({
    data: { ...wanted, id, status: 'queued', body, createdAt: ctx.now() },
  });
  await enqueueSleepJob(tx, { id, agentId });
  return id;
}
