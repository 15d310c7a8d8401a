import type { Sleep } from '@/lib/core/schemas/sleep';
import type { Target } from './target';

export async function sleepOnce({ call }: Target, agent: string): Promise<Sleep> {
  let sleep: Sleep;
  // One that outlasts the wait goes on, and the next request queues behind it.
  do sleep = await call<Sleep>('POST', `/agents/${agent}/sleeps`, { wait: true });
  while (sleep.finishedAt === null);
  if (sleep.status !== 'done') throw new Error(`A sleep failed: ${sleep.error}`);
  return sleep;
}

/** Has all but the `unread` newest memories count as read, and all as tidied, since that would take long. */
export async function markSlept(target: Target, agent: string, unread = 0): Promise<void> {
  await target.sql(
    `UPDATE "Memory" SET learned = true WHERE id IN (
       SELECT m.id FROM "Memory" m JOIN "Scope" s ON s.id = m."scopeId" WHERE "agentId" = $1
       ORDER BY at DESC OFFSET $2)`,
    [agent, unread],
  );
  await target.sql(
    `INSERT INTO "SleepMark" ("scopeId", "tidiedRevision") SELECT id, revision FROM "Scope" WHERE "agentId" = $1`,
    [agent],
  );
}
