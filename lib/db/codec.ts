import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/**
 * The one way that users' text enters and leaves the database. Text is only ever stored sealed, and
 * only ever looked up by keyed hash, so encryption at rest needs another `seal` and `open`, and
 * the hash secret kept under the same key, but no other query.
 */
export interface Codec {
  seal(value: object): string;
  open<Value>(sealed: string): Value;
  /** For finding equal text: refs, tags, paths, names. */
  key(...parts: string[]): string;
  /** For keyword search: an unsigned 32-bit number. */
  term(term: string): number;
}

export function createCodec(hashSecret: string): Codec {
  const hash = (text: string): Buffer => createHmac('sha256', hashSecret).update(text).digest();
  const terms = new LRUCache<string, number>({
    max: 50_000,
    memoMethod: (term): number => hash(term).readUInt32LE(0),
  });
  return {
    // JSON also escapes what PostgreSQL refuses in text: NUL and lone surrogates.
    seal: (value) => JSON.stringify(value),
    open: <Value>(sealed: string) => JSON.parse(sealed) as Value,
    key: (...parts) => hash(JSON.stringify(parts)).toString('base64url', 0, 15),
    term: (term) => terms.memo(term),
  };
}
