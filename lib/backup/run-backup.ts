import { join } from 'node:path';
import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { backupTriggerSchema, UNFINISHED_BACKUP } from '@/lib/core/schemas/backup';
import { backupsFolder } from '@/lib/db/backups';
import { completeLedger } from '@/lib/db/erasure-ledger';
import { isDatabaseDown } from '@/lib/db/failures';
import type { Backup as BackupRow } from '@/lib/db/generated/client';
import { log } from '@/lib/system/log';
import { removeDrafts } from '@/lib/system/write-whole';
import { causeOf } from './cause-of';
import { endEveryCopyOnWrite } from './dump/copy-on-write';
import { dumpStore, type Dumped } from './dump/dump-store';
import { backupName } from './file/format';
import { discard, syncList } from './folder';
import { prune } from './prune';
import { hoursAfter, loadSchedule } from './schedule';

const PROGRESS_MS = 500;
const RETRY_HOURS = 1;

/** The job. After a kill or a stop it starts again from the beginning. */
export async function runBackup(ctx: Context, id: string, signal: AbortSignal): Promise<void> {
  const { db } = ctx;
  const folder = backupsFolder(ctx.settings);
  const unfinished = { id, status: { in: UNFINISHED_BACKUP } };
  const at = ctx.now();
  const [backup] = await db.backup.updateManyAndReturn({
    where: unfinished,
    data: { status: 'running', progress: 0, at, name: backupName(at, id) },
  });
  try {
    await endEveryCopyOnWrite(db);
    await removeDrafts(folder);
    await completeLedger(ctx.settings, db);
    if (backup) await record(ctx, backup, await write(ctx, backup, signal));
  } catch (error) {
    if (signal.aborted || isDatabaseDown(error)) throw error;
    const data = { status: 'failed', error: causeOf(error) };
    const { count } = await db.backup.updateMany({ where: unfinished, data });
    if (count > 0) log.error({ err: error, backupId: id }, 'A backup failed');
    if (count > 0 && backup?.trigger === 'schedule') {
      const nextAt = hoursAfter(ctx.now(), RETRY_HOURS);
      await db.backupSchedule.updateMany({ where: { nextAt: { gt: nextAt } }, data: { nextAt } });
    }
  }
  await prune(db, folder, await loadSchedule(db, ctx.now()));
}

async function write(ctx: Context, backup: BackupRow, signal: AbortSignal): Promise<Dumped> {
  let reportedMs = -Infinity;
  return dumpStore(ctx.db, {
    path: join(backupsFolder(ctx.settings), backup.name),
    trigger: backupTriggerSchema.parse(backup.trigger),
    storeId: (await loadSchedule(ctx.db, ctx.now())).storeId,
    now: () => ctx.now(),
    async onProgress(progress, { at }) {
      signal.throwIfAborted();
      if (performance.now() - reportedMs < PROGRESS_MS) return;
      reportedMs = performance.now();
      const where = { id: backup.id };
      const { count } = await ctx.db.backup.updateMany({ where, data: { progress, at } });
      if (count === 0) throw new DormouseError('not_found', 'The backup was deleted.');
    },
  });
}

/** A scheduled backup that says what the one before it says must not push an older one out. */
async function record(ctx: Context, backup: BackupRow, dumped: Dumped): Promise<void> {
  const { db } = ctx;
  const { bytes, fingerprint } = dumped;
  const { at, encrypted, storeId } = dumped.header;
  const folder = backupsFolder(ctx.settings);
  if (backup.trigger === 'schedule') {
    await syncList(db, folder);
    const last = await db.backup.findFirst({ where: { status: 'ready' }, orderBy: { at: 'desc' } });
    if (last?.fingerprint === fingerprint) return discard(db, folder, backup);
  }
  const { count } = await db.backup.updateMany({
    where: { id: backup.id },
    data: { status: 'ready', progress: 1, at, bytes, encrypted, storeId, fingerprint },
  });
  if (count === 0) await discard(db, folder, backup);
}
