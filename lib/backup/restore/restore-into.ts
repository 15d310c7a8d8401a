import type { Settings } from '@/lib/core/settings';
import { backupsFolder } from '@/lib/db/backups';
import { explainConnection } from '@/lib/db/check-server';
import { connect, type Db } from '@/lib/db/client';
import { completeLedger } from '@/lib/db/erasure-ledger';
import { migrate } from '@/lib/db/migrate';
import { removeDrafts } from '@/lib/system/write-whole';
import { holdsData } from '../catalog';
import type { CheckedBackup } from './check-backup';
import { makeSafetyBackup, outdateHeartbeats, refuseIfRunning } from './prepare-target';
import { readPresent, type Present } from './present';
import { replaceStore, type Replaced } from './replace-store';

export interface RestoreOrder {
  settings: Settings;
  backup: CheckedBackup;
  safetyBackup: boolean;
  oldAccess: boolean;
  /** Asked before a store that holds data is touched. It throws to refuse. */
  confirm: () => Promise<void>;
  now: () => Date;
  onProgress: (step: string, share?: number) => void;
}

/** What has been learned of the old store. It fills in step by step, since the store may be damaged. */
export interface OldStore {
  present: Present | null;
  safetyBackup: string | null;
}

async function withDatabase<Result>(
  url: string,
  use: (db: Db) => Promise<Result>,
): Promise<Result> {
  const connection = connect(url);
  try {
    await connection.pool.query('SELECT 1').catch(explainConnection);
    return await use(connection.db);
  } finally {
    await connection.close();
  }
}

/** The first half of a restore: it saves what must outlast the store at `url`, and removes nothing. */
export function secureOldStore(url: string, order: RestoreOrder, old: OldStore): Promise<void> {
  const { settings, backup, now } = order;
  return withDatabase(url, async (db) => {
    if (!settings.DATABASE_URL) await outdateHeartbeats(db);
    await refuseIfRunning(db);
    const isUsed = await holdsData(db);
    if (isUsed) await order.confirm();
    await migrate(url, backup.migrationsFolder);
    await completeLedger(settings, db);
    old.present = await readPresent(settings, db);
    if (!isUsed || !order.safetyBackup) return;
    old.safetyBackup = await makeSafetyBackup(settings, db, now, (share) =>
      order.onProgress('Making a safety backup', share),
    );
  });
}

/** The second half. `url` is the old store, or a new database that is to take its place. */
export async function restoreInto(
  url: string,
  order: RestoreOrder,
  { present }: OldStore,
): Promise<Replaced> {
  await migrate(url, order.backup.migrationsFolder);
  // The job that would clear away after a killed backup goes with the old store.
  await removeDrafts(backupsFolder(order.settings));
  return withDatabase(url, (db) => replaceStore(db, { ...order, present }));
}
