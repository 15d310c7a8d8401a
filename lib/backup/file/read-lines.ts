import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { BACKUP_LIMITS } from '@/lib/core/schemas/backup';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 256 * 1024;

export function refusal(path: string, why: string): DormouseError {
  return invalidRequest(`${path} ${why}.`);
}

export const NOT_A_BACKUP = 'is not a Dormouse backup';
export const CUT_SHORT = 'is cut short: the end of the backup is missing';

/** The lines of a gzipped file, each with its newline, and how many of the file's bytes are read. */
export async function* readLines(
  path: string,
): AsyncGenerator<{ lines: Buffer[]; bytesRead: number }> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  let begun: Buffer[] = [];
  let begunBytes = 0;
  try {
    for await (const chunk of pipeline(createReadStream(path), gunzip, () => {})) {
      const lines: Buffer[] = [];
      let rest = chunk as Buffer;
      for (let end; (end = rest.indexOf(NEWLINE) + 1); rest = rest.subarray(end)) {
        lines.push(Buffer.concat([...begun, rest.subarray(0, end)]));
        begun = [];
        begunBytes = 0;
      }
      begun.push(rest);
      begunBytes += rest.length;
      if (begunBytes > BACKUP_LIMITS.lineBytes) {
        throw refusal(path, `has a line of more than ${BACKUP_LIMITS.lineBytes / 1024 ** 2} MB`);
      }
      yield { lines, bytesRead: gunzip.bytesWritten };
    }
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, path);
  }
  if (begunBytes > 0) yield { lines: [Buffer.concat(begun)], bytesRead: gunzip.bytesWritten };
}

function explain(error: NodeJS.ErrnoException, path: string): Error {
  if (error.code === 'ENOENT') return new DormouseError('not_found', `There is no file ${path}.`);
  if (error.syscall) return refusal(path, `cannot be read (${error.code})`);
  if (error.code === 'Z_BUF_ERROR') return refusal(path, CUT_SHORT);
  if (error.message === 'incorrect header check') return refusal(path, NOT_A_BACKUP);
  return error.code?.startsWith('Z_') ? refusal(path, `is damaged (${error.message})`) : error;
}
