import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitInstallation } from '@/lib/access/permit';
import { HOUR_MS } from '@/lib/core/durations';
import {
  DEFAULT_BACKUP_SCHEDULE,
  type BackupSchedule,
  type BackupScheduleChange,
} from '@/lib/core/schemas/backup';
import { backupsFolder } from '@/lib/db/backups';
import type { Queries } from '@/lib/db/client';
import type { BackupSchedule as ScheduleRow } from '@/lib/db/generated/client';

export function hoursAfter(time: Date, hours: number): Date {
  return new Date(time.getTime() + hours * HOUR_MS);
}

/** A new store's first backup is a whole interval away. */
export async function loadSchedule(db: Queries, now: Date): Promise<ScheduleRow> {
  const found = await db.backupSchedule.findFirst();
  if (found) return found;
  const nextAt = hoursAfter(now, DEFAULT_BACKUP_SCHEDULE.everyHours);
  await db.backupSchedule.createMany({
    data: { id: 1, storeId: uuid(), nextAt, ...DEFAULT_BACKUP_SCHEDULE },
    skipDuplicates: true,
  });
  return db.backupSchedule.findFirstOrThrow();
}

function toSchedule(ctx: Context, row: ScheduleRow): BackupSchedule {
  const { enabled, everyHours, keep } = row;
  const nextAt = enabled ? row.nextAt.toISOString() : null;
  return { enabled, everyHours, keep, nextAt, folder: backupsFolder(ctx.settings) };
}

export async function getBackupSchedule(ctx: Context): Promise<BackupSchedule> {
  permitInstallation(ctx.caller, 'admin');
  return toSchedule(ctx, await loadSchedule(ctx.db, ctx.now()));
}

/** A new interval counts from the last turn. A lower `keep` removes nothing until the next backup. */
export async function setBackupSchedule(
  ctx: Context,
  change: BackupScheduleChange,
): Promise<BackupSchedule> {
  permitInstallation(ctx.caller, 'admin');
  await loadSchedule(ctx.db, ctx.now());
  const row = await ctx.db.$transaction(async (tx) => {
    await tx.$queryRaw`SELECT 1 FROM "BackupSchedule" FOR UPDATE`;
    const { id, nextAt, everyHours } = await tx.backupSchedule.findFirstOrThrow();
    const moved = hoursAfter(nextAt, (change.everyHours ?? everyHours) - everyHours);
    return tx.backupSchedule.update({ where: { id }, data: { ...change, nextAt: moved } });
  });
  return toSchedule(ctx, row);
}
