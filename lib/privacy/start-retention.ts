import type { Context } from '@/lib/access/context';
import { HOUR_MS } from '@/lib/core/durations';
import type { Queries } from '@/lib/db/client';
import { enqueueJob } from '@/lib/db/jobs';

export const RETENTION_ROW = 1;

const EVERY_MS = HOUR_MS;

export function enqueueRetain(db: Queries): Promise<string> {
  return enqueueJob(db, 'retain', {}, { queue: 'retain', key: 'retain' });
}

/** Queues the job once an hour, however many workers ask. In between it reads one row. */
export async function startRetention(ctx: Context): Promise<void> {
  const now = ctx.now();
  const notYet = { id: RETENTION_ROW, dueAt: { gt: now } };
  if (await ctx.db.retention.count({ where: notYet })) return;
  await ctx.db.$transaction(async (tx) => {
    const claimed = await tx.$executeRaw`
      INSERT INTO "Retention" (id, settings, "dueAt")
      VALUES (${RETENTION_ROW}, '{}', ${new Date(now.getTime() + EVERY_MS)})
      ON CONFLICT (id) DO UPDATE SET "dueAt" = excluded."dueAt" WHERE "Retention"."dueAt" <= ${now}`;
    if (claimed > 0) await enqueueRetain(tx);
  });
}
