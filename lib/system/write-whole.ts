import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { DormouseError } from '@/lib/core/errors';

const DRAFT = /^\..+\.[\da-f]{8}\.partial$/;

/** The fault is the folder's, and not that of whatever was being written. */
export class FolderError extends DormouseError {}

/**
 * Writes a file that only its owner can read. Under its name it is whole or absent, whatever is
 * killed or loses power, and it is on the disk when this returns.
 */
export async function writeWhole(
  path: string,
  content: string | AsyncIterable<Uint8Array>,
): Promise<void> {
  const folder = dirname(path);
  const draft = join(folder, `.${basename(path)}.${randomBytes(4).toString('hex')}.partial`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(draft, content, { mode: 0o600, flag: 'wx', flush: true });
    await rename(draft, path);
    await syncFolder(folder);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw explainWrite(error as NodeJS.ErrnoException, folder);
  }
}

/** Makes a rename last. Windows cannot open a folder, and has no need to. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** What is not the file system's failure is the content's, and stays as it is. */
function explainWrite(error: NodeJS.ErrnoException, folder: string): Error {
  if (!/^(mkdir|open|write|fsync|rename|close)$/.test(error.syscall ?? '')) return error;
  return error.code === 'ENOSPC' || error.code === 'EDQUOT'
    ? new FolderError('disk_full', `There is no room left in ${folder}.`)
    : new FolderError('unavailable', `Cannot write in ${folder} (${error.code}).`);
}

/** The names in a folder, which need not exist. */
export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw new FolderError('unavailable', `Cannot read ${folder} (${code}).`);
  });
}

/** Removes what killed writers left. Nobody may be writing in the folder. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (DRAFT.test(name)) await rm(join(folder, name), { force: true });
  }
}
