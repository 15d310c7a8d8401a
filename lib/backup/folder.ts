import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { v7 as uuid } from 'uuid';
import { DormouseError } from '@/lib/core/errors';
import type { Queries } from '@/lib/db/client';
import type { Backup as BackupRow } from '@/lib/db/generated/client';
import { namesIn } from '@/lib/system/write-whole';
import { EXTENSION } from './file/format';
import { readHeader } from './file/read-file';

async function backupNamesIn(folder: string): Promise<string[]> {
  return (await namesIn(folder)).filter((name) => name.endsWith(EXTENSION));
}

/** A file that is no backup, or has just gone, is passed over. */
async function describe(folder: string, names: string[]): Promise<BackupRow[]> {
  const rows: BackupRow[] = [];
  for (const name of names) {
    const path = join(folder, name);
    const found = await Promise.all([readHeader(path), stat(path)]).catch(() => null);
    if (!found) continue;
    const [{ trigger, at, encrypted, storeId }, { size }] = found;
    rows.push({
      ...{ id: uuid(), name, trigger, at: new Date(at), encrypted, storeId, bytes: BigInt(size) },
      ...{ status: 'ready', progress: 1, fingerprint: null, error: null },
    });
  }
  return rows;
}

/** Newest first. It needs no database. */
export async function readFolder(folder: string): Promise<BackupRow[]> {
  const rows = await describe(folder, await backupNamesIn(folder));
  return rows.sort((one, other) => other.at.getTime() - one.at.getTime());
}

/** Makes the list agree with the folder, in which people copy, rename and delete files. */
export async function syncList(db: Queries, folder: string): Promise<void> {
  // Rows first: a backup that becomes ready in between must not be taken for a lost one.
  const rows = await db.backup.findMany();
  const names = await backupNamesIn(folder);
  const gone = rows.filter(({ status, name }) => status === 'ready' && !names.includes(name));
  const unlisted = names.filter((name) => !rows.some((row) => row.name === name));
  if (gone.length > 0) {
    await db.backup.deleteMany({ where: { id: { in: gone.map(({ id }) => id) } } });
  }
  const found = await describe(folder, unlisted);
  if (found.length > 0) await db.backup.createMany({ data: found, skipDuplicates: true });
}

/** The file first, so that a kill in between cannot leave text that the list does not name. */
export async function discard(
  db: Queries,
  folder: string,
  { id, name }: Pick<BackupRow, 'id' | 'name'>,
): Promise<void> {
  await rm(join(folder, name)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return;
    throw new DormouseError('unavailable', `Cannot delete ${name} in ${folder} (${error.code}).`);
  });
  await db.backup.deleteMany({ where: { id } });
}
