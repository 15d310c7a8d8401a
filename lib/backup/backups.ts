import { createReadStream } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '@/lib/access/context';
import { permitInstallation } from '@/lib/access/permit';
import type { Download } from '@/lib/core/download';
import { DormouseError, notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import { isBackupUnfinished, type Backup, type BackupRequest } from '@/lib/core/schemas/backup';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { awaitWorker } from '@/lib/db/await-worker';
import { backupsFolder } from '@/lib/db/backups';
import { discard } from './folder';
import { loadSchedule } from './schedule';
import { queueBackup, toBackup } from './stored-backup';

export async function requestBackup(ctx: Context, { wait }: BackupRequest): Promise<Backup> {
  permitInstallation(ctx.caller, 'admin');
  await loadSchedule(ctx.db, ctx.now());
  const id = await ctx.db.$transaction((tx) => queueBackup(tx, 'request', ctx.now()));
  if (wait) {
    await awaitWorker(ctx.db, `backup ${id}`, async () =>
      isBackupUnfinished(await getBackup(ctx, id)),
    );
  }
  return getBackup(ctx, id);
}

export async function listBackups(ctx: Context, query: PageQuery): Promise<Page<Backup>> {
  permitInstallation(ctx.caller, 'admin');
  const window = pageWindow(query);
  const rows = await ctx.db.backup.findMany({
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    ...window,
  });
  return pageOf(rows.map(toBackup), await ctx.db.backup.count(), window);
}

export async function getBackup(ctx: Context, id: string): Promise<Backup> {
  permitInstallation(ctx.caller, 'admin');
  const row = await ctx.db.backup.findUnique({ where: { id } });
  if (!row) throw notFound('backup', id);
  return toBackup(row);
}

export async function downloadBackup(ctx: Context, id: string): Promise<Download> {
  const { name, status } = await getBackup(ctx, id);
  if (status !== 'ready') {
    throw new DormouseError('conflict', `The backup ${name} has no file: its status is ${status}.`);
  }
  const path = join(backupsFolder(ctx.settings), name);
  await access(path, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw new DormouseError(
      'not_found',
      `${path} cannot be read (${code}). Web and worker must share DORMOUSE_BACKUPS.`,
    );
  });
  // Opened only when it is read, so that a reply that is never read holds no file open.
  const content = { [Symbol.asyncIterator]: () => createReadStream(path).iterator() };
  return { filename: name, contentType: 'application/gzip', content };
}

/** The worker gives up a backup that is deleted while it is being written. */
export async function deleteBackup(ctx: Context, id: string): Promise<Backup> {
  const backup = await getBackup(ctx, id);
  await discard(ctx.db, backupsFolder(ctx.settings), backup);
  return backup;
}
