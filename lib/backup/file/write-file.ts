import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { writeWhole } from '@/lib/system/write-whole';
import { lineOf } from './format';

/** Most of a backup is the digits of vectors, on which a higher level gains little for its time. */
const GZIP_LEVEL = 2;

/** `text` is whole lines, from the header on. If it throws, there is no file. */
export async function writeBackupFile(path: string, text: AsyncIterable<string>): Promise<void> {
  async function* checksummed(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    for await (const lines of text) {
      hash.update(lines);
      yield lines;
    }
    yield lineOf({ sha256: hash.digest('hex') });
  }
  async function* compressed(): AsyncGenerator<Uint8Array> {
    // A failure destroys the last stream, and so reaches whoever reads it.
    yield* pipeline(checksummed, createGzip({ level: GZIP_LEVEL }), () => {});
  }
  await writeWhole(path, compressed());
}
