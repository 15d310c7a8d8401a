import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DormouseError, messageOf } from '@/lib/core/errors';
import { isBackupUnfinished, type Backup, type BackupSchedule } from '@/lib/core/schemas/backup';
import type { InstallationStatus } from '@/lib/core/schemas/status';
import type { Settings } from '@/lib/core/settings';
import { writeWhole } from '@/lib/system/write-whole';
import { printResult, startProgress, type JsonOption } from '../output';
import { fileNamedBy } from '../output-file';
import { findServer, type Server } from '../server';
import { sizeOf, stepOf } from './words';

const POLL_MS = 300;

export interface MakeOptions extends JsonOption {
  out?: string;
}

/** The worker writes it, so Ctrl-C only stops the watching. */
export async function makeBackup(settings: Settings, options: MakeOptions): Promise<void> {
  if (options.out) checkOutput(options.out);
  const server = await findServer(settings);
  const backup = await watch(server, await server.call('POST', '/backups', { body: {} }));
  if (backup.status === 'failed') {
    throw new DormouseError('unavailable', `The backup failed. ${backup.error}`);
  }
  const { folder } = await server.call<BackupSchedule>('GET', '/backup-schedule');
  const file = options.out ? await save(server, backup, options.out) : join(folder, backup.name);
  printResult(options, { ...backup, file }, `Backed up to ${file} (${sizeOf(backup.bytes ?? 0)}).`);
}

function checkOutput(out: string): void {
  try {
    fileNamedBy(out);
  } catch (error) {
    throw new DormouseError('unavailable', `Nothing was backed up. ${messageOf(error)}`);
  }
}

async function watch(server: Server, backup: Backup): Promise<Backup> {
  const progress = startProgress();
  try {
    for (;;) {
      await setTimeout(POLL_MS);
      backup = await server.call<Backup>('GET', `/backups/${backup.id}`);
      if (!isBackupUnfinished(backup)) return backup;
      if ((await server.call<InstallationStatus>('GET', '/status')).worker === 'down') {
        const message = 'No worker is running. The backup starts once one does.';
        throw new DormouseError('unavailable', message);
      }
      const isQueued = backup.status === 'queued';
      progress.show(isQueued ? 'Waiting for the worker' : stepOf('Backing up', backup.progress));
    }
  } finally {
    progress.end();
  }
}

async function save(server: Server, { id, name, bytes }: Backup, out: string): Promise<string> {
  async function* content(): AsyncGenerator<Buffer> {
    let received = 0;
    for await (const chunk of (await server.open(
      'GET',
      `/backups/${id}/file`,
    )) as AsyncIterable<Buffer>) {
      received += chunk.length;
      yield chunk;
    }
    if (received !== bytes) throw new Error('The download was cut short.');
  }
  try {
    const path = fileNamedBy(out) ?? resolve(out, name);
    await writeWhole(path, content());
    return path;
  } catch (error) {
    const message = `The backup ${name} was made, but not copied. ${messageOf(error)}`;
    throw new DormouseError('unavailable', message);
  }
}
