import { writeEvents } from '@/lib/activity/audit/write-events';
import { eventOf, type Happening } from '@/lib/activity/record-event';
import type { Settings } from '@/lib/core/settings';
import { backupsFolder } from '@/lib/db/backups';
import type { Db, Queries } from '@/lib/db/client';
import { readSecret } from '@/lib/reasoning/connection/secret';
import { OWN_TABLES, quote, readCatalog } from '../catalog';
import { endEveryCopyOnWrite } from '../dump/copy-on-write';
import { LONG_TRANSACTION_MS } from '../dump/snapshot';
import { syncList } from '../folder';
import { loadSchedule } from '../schedule';
import { removeEveryJob } from '../waiting-jobs';
import type { CheckedBackup } from './check-backup';
import { loadRows } from './load-rows';
import { dropOwnTables, runMigrations } from './migrations';
import { refuseIfRunning } from './prepare-target';
import { keepAccess, keepWebhooks, type Present } from './present';
import { reapplyErasures, type Reapplied } from './reapply-erasures';

const RESTORED: Happening = {
  caller: { id: 'key:cli', name: 'Command line' },
  operation: 'restoreBackup',
  outcome: 'ok',
};

interface Replacement {
  settings: Settings;
  backup: CheckedBackup;
  /** Null when the old store cannot be read. */
  present: Present | null;
  /** Take keys, people and webhooks from the backup even where the present ones are known. */
  oldAccess: boolean;
  now: () => Date;
  onProgress: (step: string, share?: number) => void;
}

export interface Replaced extends Reapplied {
  agents: number;
  memories: number;
  /** The ids of those that had been changed since the backup. */
  pausedWebhooks: string[];
  /** `present`: as they were just before the restore. */
  access: { from: 'present' | 'backup'; keys: number; people: number };
  /** A model's API key is saved, and the secret that it was saved under is not here. */
  lostModelKey: boolean;
}

/**
 * One transaction, the erasures included: whatever fails or is killed, the store is the old one or
 * the finished new one. `db` has been migrated to this version.
 */
export function replaceStore(db: Db, replacement: Replacement): Promise<Replaced> {
  const { settings, backup, present, oldAccess, onProgress } = replacement;
  const same = present?.schedule?.storeId === backup.header.storeId ? present : null;
  const keepsAccess = same && !oldAccess;
  return db.$transaction(
    async (tx) => {
      // Every process reads this table as it starts, and so waits for the restore to end.
      await tx.$executeRaw`LOCK TABLE _prisma_migrations`;
      await refuseIfRunning(tx);
      await rebuild(tx, backup, onProgress);
      // A web process that was left running must not answer from what it has cached.
      await tx.scope.updateMany({
        data: { epoch: { increment: (present?.highestEpoch ?? 0) + 1 } },
      });
      onProgress('Looking for erasures made since');
      const reapplied = await reapplyErasures(tx, replacement);
      if (keepsAccess) await keepAccess(tx, same);
      const pausedWebhooks = keepsAccess ? await keepWebhooks(tx, same) : [];
      await relist(tx, replacement, same);
      await writeEvents(tx, [eventOf(RESTORED, 'change', replacement.now())]);
      return {
        agents: await tx.agent.count(),
        memories: await tx.memory.count(),
        ...reapplied,
        pausedWebhooks,
        lostModelKey: await hasLostModelKey(tx, settings),
        access: {
          from: keepsAccess ? 'present' : 'backup',
          keys: await tx.apiKey.count(),
          people: await tx.account.count(),
        },
      };
    },
    { timeout: LONG_TRANSACTION_MS },
  );
}

async function hasLostModelKey(tx: Queries, settings: Settings): Promise<boolean> {
  const saved = await tx.modelSettings.count({ where: { sealedKey: { not: null } } });
  return saved > 0 && !(await readSecret(settings));
}

/** The rows go into the tables of their own day, which the later migrations then bring up to date. */
async function rebuild(
  tx: Queries,
  backup: CheckedBackup,
  onProgress: Replacement['onProgress'],
): Promise<void> {
  await endEveryCopyOnWrite(tx);
  await removeEveryJob(tx);
  await dropOwnTables(tx);
  const others = (await readCatalog(tx)).map(({ name }) => name);
  await runMigrations(tx, backup.migrationsFolder, backup.migrations.had);
  const tables = (await readCatalog(tx)).filter(({ name }) => !others.includes(name));
  await loadRows(tx, backup, tables, onProgress);
  await runMigrations(tx, backup.migrationsFolder, backup.migrations.needs);
  await tx.$executeRawUnsafe(`ANALYZE ${OWN_TABLES.map(quote).join()}`);
}

/** The list is of the folder as it is today, and no older `keep` may thin that out. */
async function relist(
  tx: Queries,
  { settings, now }: Replacement,
  same: Present | null,
): Promise<void> {
  await syncList(tx, backupsFolder(settings));
  const schedule = same?.schedule ?? (await loadSchedule(tx, now()));
  const counts = await tx.backup.groupBy({
    by: 'trigger',
    where: { storeId: schedule.storeId, trigger: { not: 'restore' } },
    _count: true,
  });
  const keep = Math.max(schedule.keep, ...counts.map(({ _count }) => _count));
  await tx.backupSchedule.deleteMany();
  await tx.backupSchedule.create({ data: same?.schedule ?? { ...schedule, keep } });
}
