// One small file an erasure, beside the backups, where it outlasts the database. It holds ids and
// keyed hashes, and nobody's words.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { chunksOf } from '@/lib/core/chunks';
import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { backupsFolder } from './backups';
import type { Queries } from './client';
import type { Erasure } from './generated/client';
import { log } from '@/lib/system/log';
import { namesIn, writeWhole } from '@/lib/system/write-whole';

const ENTRY_NAME = /^[\da-f-]{36}\.json$/;
const ROWS_AT_ONCE = 100;

const entrySchema = z.object({
  id: z.uuid(),
  kind: z.string(),
  agentId: z.string(),
  userKey: z.string(),
  limited: z.boolean(),
  memoryIds: z.array(z.uuid()),
  at: z.coerce.date(),
  /** The store in which it was made. Null if that had no id yet, and so no backup. */
  storeId: z.uuid().nullable(),
});

export type NotedErasure = Erasure & { storeId: string | null };

/** `folder` holds backups. */
export function ledgerIn(folder: string): string {
  return join(folder, 'erasures');
}

/** Notes an erasure as one of the store in `db`, in place of any entry with its id. */
export async function writeEntry(settings: Settings, db: Queries, erasure: Erasure): Promise<void> {
  const storeId = (await db.backupSchedule.findFirst())?.storeId ?? null;
  const path = join(ledgerIn(backupsFolder(settings)), `${erasure.id}.json`);
  return writeWhole(path, `${JSON.stringify(entrySchema.parse({ ...erasure, storeId }))}\n`);
}

/** Nobody is refused an erasure for a full disk: `completeLedger` tries again each minute. */
export async function noteErasure(
  settings: Settings,
  db: Queries,
  erasure: Erasure,
): Promise<void> {
  await writeEntry(settings, db, erasure).catch((error: unknown) =>
    log.error({ err: error, erasureId: erasure.id }, 'An erasure is not in the ledger yet'),
  );
}

/** Notes the erasures that the ledger lacks: a process was killed, or the folder is a new one. */
export async function completeLedger(settings: Settings, db: Queries, since?: Date): Promise<void> {
  const ids = await db.erasure.findMany({ where: { at: { gte: since } }, select: { id: true } });
  if (ids.length === 0) return;
  const noted = new Set(await namesIn(ledgerIn(backupsFolder(settings))));
  const missing = ids.map(({ id }) => id).filter((id) => !noted.has(`${id}.json`));
  for (const some of chunksOf(missing, ROWS_AT_ONCE)) {
    for (const erasure of await db.erasure.findMany({ where: { id: { in: some } } })) {
      await writeEntry(settings, db, erasure);
    }
  }
}

/** An entry that cannot be read is refused, since passing over it would bring erased text back. */
export async function readLedger(folder: string): Promise<NotedErasure[]> {
  const ledger = ledgerIn(folder);
  const erasures: NotedErasure[] = [];
  for (const name of (await namesIn(ledger)).filter((each) => ENTRY_NAME.test(each))) {
    const path = join(ledger, name);
    try {
      const entry = entrySchema.parse(JSON.parse(await readFile(path, 'utf8')));
      erasures.push({ ...entry, finishedAt: entry.at });
    } catch {
      throw new DormouseError(
        'conflict',
        `${path} records an erasure, and cannot be read. Repair it, or remove it to do without that erasure.`,
      );
    }
  }
  return erasures;
}
