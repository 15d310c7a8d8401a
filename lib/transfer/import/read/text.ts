import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { invalidRequest } from '@/lib/core/errors';
import type { ImportOptions } from '@/lib/core/schemas/import';
import { decoderFor } from '@/lib/core/text/decoder';
import { Unreadable, type Source } from './entry';

const HEAD_BYTES = 64 * 1024;

/** A source that is known to start as text. */
export interface TextFile extends Source {
  /** Its first characters. */
  head: string;
  text(): AsyncIterable<string>;
}

export function checkEncoding({ encoding }: ImportOptions): void {
  if (encoding === undefined || (normalizeEncoding(encoding) ?? 'replacement') !== 'replacement')
    return;
  throw invalidRequest('encoding: must be a name such as windows-1252.');
}

export async function headOf(source: Source): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of source.open()) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

export function openText(source: Source, head: Buffer, options: ImportOptions): TextFile {
  const decoding = (): ((bytes?: Uint8Array) => string) => {
    const decoder = decoderFor(head, options.encoding);
    return (bytes) => {
      try {
        return decoder.decode(bytes, { stream: bytes !== undefined });
      } catch {
        throw new Unreadable(
          source,
          bytes
            ? `It is not text in ${decoder.encoding.toUpperCase()}. Save it as UTF-8, or set encoding, such as to windows-1252.`
            : 'It is cut off in the middle of a character.',
        );
      }
    };
  };
  const start = decoding()(head);
  if (start.includes('\0')) {
    throw new Unreadable(
      source,
      'It holds NUL bytes, so it is not text, and it is no PDF or zip. Save it as UTF-8 text.',
    );
  }
  async function* text(): AsyncGenerator<string> {
    const decode = decoding();
    for await (const chunk of source.open()) yield decode(chunk);
    yield decode();
  }
  return { ...source, head: start, text };
}

export async function wholeText(file: TextFile, mostChars: number): Promise<string> {
  let whole = '';
  for await (const part of file.text()) {
    whole += part;
    if (whole.length > mostChars) throw tooLong(file, 'It', mostChars);
  }
  return whole;
}

export function tooLong(file: Pick<Source, 'name'>, what: string, mostChars: number): Unreadable {
  const most = mostChars.toLocaleString('en');
  return new Unreadable(file, `${what} is over ${most} characters. Split it.`, 'too_large');
}
