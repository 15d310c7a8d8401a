import type { Context, Services } from '@/lib/access/context';
import type { Health, InstallationStatus } from '@/lib/core/schemas/status';
import { publicOrigin } from '@/lib/core/settings';
import { isWorkerUp } from '@/lib/db/workers';
import { countPendingPassages } from '@/lib/memory/vectors/count-pending';

/** Open to all, so it tells nothing but what is up. */
export async function getHealth({ db, embedder }: Services): Promise<Health> {
  const workerUp = await isWorkerUp(db).catch(() => null);
  return {
    status: workerUp ? 'ok' : 'degraded',
    database: workerUp === null ? 'down' : 'up',
    worker: workerUp ? 'up' : 'down',
    embedder: embedder.status().state,
  };
}

export async function getStatus(ctx: Context): Promise<InstallationStatus> {
  const { embedder } = ctx;
  return {
    url: publicOrigin(ctx.settings),
    worker: (await isWorkerUp(ctx.db)) ? 'up' : 'down',
    reasoner: ctx.reasoner.kind,
    embedder: {
      ...embedder.status(),
      model: embedder.model,
      pending: await countPendingPassages(ctx),
    },
  };
}
