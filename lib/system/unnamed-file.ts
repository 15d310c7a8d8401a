import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends `work` a temporary file that has no name, so that not even a crash leaves it behind. */
export async function withUnnamedFile<Result>(
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const path = join(tmpdir(), `dormouse-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    return await work(file);
  } finally {
    await file.close();
  }
}
