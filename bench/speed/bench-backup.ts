import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isBackupUnfinished, type Backup } from '@/lib/core/schemas/backup';
import { runDormouse, scratchFolder } from '@/test/support/product';
import { printRow } from '../support/report';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';
import { fillScope } from './fill-scope';
import { askerOf, sample } from './time-recalls';

const MESSAGES = 100_000;
const PAUSE_MS = 50;

/** What a backup costs those who recall meanwhile, and how long it and its restore take. */
export async function benchBackup(target: Target): Promise<void> {
  const { agent } = await fillScope(target, MESSAGES);
  const ask = await askerOf(target, agent);
  const idleMs = await sample(ask);

  const [busyMs, waitsMs]: [number[], number[]] = [[], []];
  let backup = await target.call<Backup>('POST', '/backups', {});
  const meanwhile = async (work: () => Promise<unknown>, pauseMs: number): Promise<void> => {
    while (isBackupUnfinished(backup)) await work().then(() => setTimeout(pauseMs));
  };
  const backupMs = await timeMs(() =>
    Promise.all([
      meanwhile(async () => (backup = await target.call('GET', `/backups/${backup.id}`)), 500),
      meanwhile(async () => busyMs.push(await timeMs(ask)), PAUSE_MS),
      meanwhile(async () => waitsMs.push(await timeMs(() => target.sql('SELECT 1', []))), 5),
    ]),
  );
  if (backup.error) throw new Error(backup.error);

  printRow('in ms', 'p50', 'p95');
  printTimes('recall', idleMs);
  printTimes('recall during a backup', busyMs);
  console.log(`The longest wait for the database was ${Math.max(...waitsMs).toFixed(0)} ms.`);
  const megabytes = ((backup.bytes ?? 0) / 1024 ** 2).toFixed(0);
  console.log(`The backup took ${(backupMs / 1000).toFixed(1)} s, and has ${megabytes} MB.`);
  const restoreSeconds = ((await timeRestore(target, backup)) / 1000).toFixed(1);
  console.log(`Restoring it into a new embedded database took ${restoreSeconds} s.`);
}

async function timeRestore({ url, key }: Target, { id, name }: Backup): Promise<number> {
  const home = await scratchFolder();
  try {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(new URL(`/api/v1/backups/${id}/file`, url), { headers });
    await writeFile(join(home, name), Buffer.from(await response.arrayBuffer()));
    return await timeMs(async () => {
      const restore = runDormouse(['restore', join(home, name)], { DORMOUSE_HOME: home });
      if ((await restore.ended) !== 0) throw new Error(restore.output());
    });
  } finally {
    await rm(home, { recursive: true });
  }
}
