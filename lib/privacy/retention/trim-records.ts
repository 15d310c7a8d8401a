import type { Context } from '@/lib/access/context';
import type { Keeping } from '@/lib/core/schemas/privacy';
import { Prisma } from '@/lib/db/generated/client';
import { inSlices } from '@/lib/db/in-slices';
import { TRANSCRIPT } from '@/lib/runs/change/record-output';
import { cutoffOf } from './due';

/** The ledger beside the backups keeps them for a restore. These rows are only a record. */
const PURGE_RECORD_DAYS = 365;

/** Deletes the records that have outlived their use. */
export async function trimRecords(
  ctx: Context,
  { recallDays, transcriptDays }: Keeping,
  signal: AbortSignal,
): Promise<void> {
  const now = ctx.now();
  const outlived: Record<string, Prisma.Sql> = {
    Recall: Prisma.sql`at < ${cutoffOf(now, recallDays)}`,
    RunEntry: Prisma.sql`kind = ${TRANSCRIPT} AND at < ${cutoffOf(now, transcriptDays)} AND "runId" IN (
      SELECT id FROM "Run" WHERE "createdAt" < ${cutoffOf(now, transcriptDays)}
        AND status NOT IN ('pending', 'running', 'paused'))`,
    Erasure: Prisma.sql`kind = 'purge' AND at < ${cutoffOf(now, PURGE_RECORD_DAYS)}`,
    // Sign-in goes by the real clock.
    Session: Prisma.sql`"expiresAt" < now()`,
    Verification: Prisma.sql`"expiresAt" < now()`,
  };
  for (const [name, where] of Object.entries(outlived)) {
    const table = Prisma.raw(`"${name}"`);
    await inSlices(
      signal,
      (rows) => ctx.db.$executeRaw`
        DELETE FROM ${table} WHERE ctid = ANY(ARRAY(SELECT ctid FROM ${table} WHERE ${where} LIMIT ${rows}))`,
    );
  }
}
