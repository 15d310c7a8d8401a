import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitInstallation } from '@/lib/access/permit';
import type { Demo, DemoRequest } from '@/lib/core/schemas/demo';
import { DEMO_ROW } from '@/lib/db/demo';
import type { Demo as DemoRow } from '@/lib/db/generated/client';
import { enqueueDemo } from '@/lib/db/jobs';
import { clearDemo } from './clear-demo';
import { getDemo } from './get-demo';

const WAITING = 'Waiting for the worker and the embedding model';

/** Has the worker load the demo. One that is there or on its way is left so, unless it is reset. */
export async function requestDemo(ctx: Context, { reset }: DemoRequest): Promise<Demo> {
  permitInstallation(ctx.caller, 'admin');
  const { status } = await (reset ? removeDemo(ctx) : getDemo(ctx));
  if (status === 'absent' || status === 'failed') await want(ctx, 'loading', WAITING);
  return getDemo(ctx);
}

/**
 * Final, with all that has been said to its agents since. It needs no worker. A load that is under
 * way may still write in its present step, so the job runs behind it and clears again.
 */
export async function removeDemo(ctx: Context): Promise<Demo> {
  permitInstallation(ctx.caller, 'admin');
  await clearDemo(ctx, await want(ctx, 'absent', null));
  return getDemo(ctx);
}

/** The record keeps what has been made so far, for the job to clear. */
function want(ctx: Context, status: 'loading' | 'absent', detail: string | null): Promise<DemoRow> {
  const wanted = { requestId: uuid(), status, progress: 0, detail };
  return ctx.db.$transaction(async (tx) => {
    await enqueueDemo(tx);
    return tx.demo.upsert({
      where: DEMO_ROW,
      create: { ...DEMO_ROW, ...wanted, agentIds: [], runTimes: [] },
      update: wanted,
    });
  });
}
