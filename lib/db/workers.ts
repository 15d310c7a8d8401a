import type { Queries } from './client';

// These times are the database's own, so that processes on different machines agree.
export const HEARTBEAT_MS = 2_000;
const DOWN_AFTER_SECONDS = 15;
const DEAD_AFTER_SECONDS = 30;

/** Returns the id of the transaction that recorded it. */
export async function recordHeartbeat(db: Queries, id: string): Promise<bigint> {
  const [{ transactionId }] = await db.$queryRaw<[{ transactionId: string }]>`
    INSERT INTO "Worker" VALUES (${id}, now()) ON CONFLICT (id) DO UPDATE SET "seenAt" = now()
    RETURNING pg_current_xact_id()::text AS "transactionId"`;
  return BigInt(transactionId);
}

export async function isWorkerUp(db: Queries): Promise<boolean> {
  const alive = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM "Worker" WHERE "seenAt" > now() - make_interval(secs => ${DOWN_AFTER_SECONDS})`;
  return alive.length > 0;
}

/** The queue alone would keep a killed worker's jobs locked for four hours. */
export async function releaseDeadWorkers(db: Queries): Promise<void> {
  const released = await db.$executeRaw`
    WITH dead AS (
      DELETE FROM "Worker" WHERE "seenAt" < now() - make_interval(secs => ${DEAD_AFTER_SECONDS})
      RETURNING id
    )
    SELECT graphile_worker.force_unlock_workers(array_agg(id)) FROM dead HAVING count(*) > 0`;
  if (released === 0) return;
  // A job that was replaced while it ran has lost its key and its attempts, and would show as failed.
  await db.$executeRaw`
    SELECT FROM graphile_worker.complete_jobs(ARRAY(
      SELECT id FROM graphile_worker.jobs
      WHERE attempts >= max_attempts AND key IS NULL AND last_error IS NULL AND locked_at IS NULL))`;
}
