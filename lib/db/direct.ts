import { hash } from 'node:crypto';
import type pg from 'pg';
import { Prisma } from './generated/client';

interface Reader {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
}

const readers = new WeakMap<Reader, Record<'direct' | 'prepared', Reader>>();

export function allowDirect(client: Reader, pool: pg.Pool): void {
  const readerOf = (nameOf?: (text: string) => string): Reader => ({
    async $queryRaw<Rows>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> {
      const { text, values } = Prisma.sql(strings, ...parts);
      return (await pool.query({ name: nameOf?.(text), text, values })).rows as Rows;
    },
  });
  // The embedded database shares a name between connections, so it must stand for one text only.
  readers.set(client, { direct: readerOf(), prepared: readerOf((text) => hash('sha1', text)) });
}

/**
 * Reads through the driver alone, for what every recall waits for: Prisma's own work on a query
 * takes longer than those do. A transaction reads as it always does, on its own connection. Select
 * no bigint or decimal, which the two decode differently.
 */
export function direct(db: Reader): Reader {
  return readers.get(db)?.direct ?? db;
}

/**
 * The same, with the plan kept. It is for look-ups by key, which take longer to plan than to run.
 * The text must be one of a few, and its plan must suit every value.
 */
export function prepared(db: Reader): Reader {
  return readers.get(db)?.prepared ?? db;
}
