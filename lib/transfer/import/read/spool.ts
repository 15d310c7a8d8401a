import type { FileHandle } from 'node:fs/promises';
import { DormouseError } from '@/lib/core/errors';
import { checkUploadSize } from '@/lib/core/imports/check-size';
import { withUnnamedFile } from '@/lib/system/unnamed-file';
import type { Source } from './entry';

const CHUNK_BYTES = 256 * 1024;

export interface Upload extends Source {
  read(offset: number, length: number): Promise<Uint8Array>;
}

/**
 * Holds an upload on disk while `work` runs, since a zip is read from its end and a sheet may be
 * read twice.
 */
export function withUpload<Result>(
  body: AsyncIterable<Uint8Array>,
  name: string,
  work: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  return withUnnamedFile(async (file) => {
    let bytes = 0;
    for await (const chunk of received(body)) {
      bytes += chunk.length;
      checkUploadSize(name, bytes);
      await file.writeFile(chunk);
    }
    return work(uploadOf(file, name, bytes));
  });
}

async function* received(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (cause) {
    throw new DormouseError('invalid_request', 'The upload broke off.', { cause });
  }
}

function uploadOf(file: FileHandle, name: string, bytes: number): Upload {
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const buffer = new Uint8Array(Math.max(0, Math.min(length, bytes - offset)));
    await file.read(buffer, 0, buffer.length, offset);
    return buffer;
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let offset = 0; offset < bytes; offset += CHUNK_BYTES) {
      yield await read(offset, CHUNK_BYTES);
    }
  }
  return { name, bytes, isZipped: false, read, open: chunks };
}
