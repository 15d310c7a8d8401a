import { statSync } from 'node:fs';
import { resolve } from 'node:path';

/** The file that `out` names. Null when it names a folder, in which the server names the file. */
export function fileNamedBy(out: string): string | null {
  const found = statSync(out, { throwIfNoEntry: false });
  // The file takes its place by a rename, which would replace a device or a pipe.
  if (found && !found.isFile() && !found.isDirectory()) throw new Error(`${out} is not a file.`);
  return found?.isDirectory() || out.endsWith('/') ? null : resolve(out);
}
