import type pg from 'pg';
import { Prisma } from './generated/client';

interface Reader {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
}

const readers = new WeakMap<Reader, Reader>();

export function allowDirect(client: Reader, pool: pg.Pool): void {
  readers.set(client, {
    async $queryRaw<Rows>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> {
      const { text, values } = Prisma.sql(strings, ...parts);
      return (await pool.query(text, values)).rows as Rows;
    },
  });
}

/**
 * Reads through the driver alone, for what every recall waits for: Prisma's own work on a query
 * takes longer than those do. A transaction reads as it always does, on its own connection. Select
 * no bigint or decimal, which the two decode differently.
 */
export function direct(db: Reader): Reader {
  return readers.get(db) ?? db;
}
