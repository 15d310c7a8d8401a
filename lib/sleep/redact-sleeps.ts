import type { Context } from '@/lib/access/context';
import type { Queries } from '@/lib/db/client';
import { recount } from './report/counts';
import { blankReport, type Report } from './stored-sleep';

const WITHDRAWN = 'A memory was erased, so this preview was withdrawn. Preview again.';

/**
 * In the transaction of an erasure: removes whatever may quote the erased memories from the agent's
 * previews, holds and reports. An applied entry has no text of its own; it reads the change log.
 */
export async function redactSleeps(
  ctx: Context,
  tx: Queries,
  agentId: string,
  memoryIds: readonly string[],
): Promise<void> {
  if (memoryIds.length === 0) return;
  await withdrawPreviews(ctx, tx, agentId);
  const rows = await tx.$queryRaw<{ sleepId: string }[]>`
    WITH RECURSIVE quoting(id) AS (
      SELECT unnest(${memoryIds}::uuid[])
      UNION SELECT "memoryId" FROM "Source" JOIN quoting ON "sourceId" = quoting.id
    ), held AS (
      DELETE FROM "SleepEntry" WHERE "holdId" IS NOT NULL AND outcome = 'held'
        AND "memoryIds" && ARRAY(SELECT id FROM quoting)
      RETURNING "sleepId"
    ), reported AS (
      DELETE FROM "SleepEntry" WHERE outcome <> 'held' AND "entityId" = ANY(${memoryIds}::uuid[] || ARRAY(
        SELECT id FROM "Relation"
        WHERE "sourceId" = ANY(${memoryIds}::uuid[]) OR "targetId" = ANY(${memoryIds}::uuid[])
      ))
      RETURNING "sleepId"
    )
    SELECT "sleepId" FROM held UNION SELECT "sleepId" FROM reported`;
  for (const { sleepId } of rows) await recount(tx, sleepId);
}

/** All of them, since one proposal builds on another. That also stops one that is being made. */
async function withdrawPreviews(ctx: Context, tx: Queries, agentId: string): Promise<void> {
  const report: Report = { ...blankReport(), error: WITHDRAWN };
  const previews = await tx.sleep.updateManyAndReturn({
    where: { agentId, preview: true, OR: [{ status: 'running' }, { entries: { some: {} } }] },
    data: { status: 'cancelled', phase: null, finishedAt: ctx.now(), body: ctx.codec.seal(report) },
    select: { id: true },
  });
  for (const { id } of previews) {
    await tx.sleepEntry.deleteMany({ where: { sleepId: id } });
    await recount(tx, id);
  }
}
