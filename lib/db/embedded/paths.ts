import { hash } from 'node:crypto';
import { chmod, lstat, mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DormouseError } from '@/lib/core/errors';

const FOLDER = 'database';
const SOCKET_NAME = '.s.PGSQL.5432';

/** The shortest limit among the systems, macOS's. A longer path is silently cut. */
const MAX_SOCKET_BYTES = 103;

export interface EmbeddedPaths {
  home: string;
  /** Holds the rest. It is the lock's name too. */
  folder: string;
  data: string;
  socketFolder: string;
  socket: string;
  url: string;
}

/** The same for every process that is given the same `home`. */
export function embeddedPaths(homeSetting: string): EmbeddedPaths {
  const home = resolve(homeSetting);
  const folder = join(home, FOLDER);
  const socketFolder = socketFolderFor(folder);
  return {
    home,
    folder,
    data: join(folder, 'postgres'),
    socketFolder,
    socket: `${socketFolder}/${SOCKET_NAME}`,
    url: `postgresql://postgres@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(socketFolder)}`,
  };
}

function socketFolderFor(folder: string): string {
  const name = `dormouse-${hash('sha256', folder).slice(0, 16)}`;
  if (process.platform === 'win32') return `//./pipe/${name}`;
  const fits = Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_BYTES;
  return fits ? folder : `/tmp/${name}`;
}

/** The database has no passwords, so only its owner may reach its files and its socket. */
export async function prepareFolders({ home, folder, socketFolder }: EmbeddedPaths): Promise<void> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  // A folder that also holds other things is someone else's to set permissions on.
  if ((await readdir(home)).every((name) => name.startsWith(FOLDER))) await chmod(home, 0o700);
  if (process.platform === 'win32') return void (await mkdir(folder, { recursive: true }));
  for (const each of new Set([folder, socketFolder])) {
    await mkdir(each, { recursive: true, mode: 0o700 });
    const found = await lstat(each);
    if (!found.isDirectory() || found.uid !== process.getuid?.()) {
      throw new DormouseError('forbidden', `${each} must be a folder that belongs to you.`);
    }
    await chmod(each, 0o700);
  }
}
