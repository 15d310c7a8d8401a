import { hash } from 'node:crypto';
import type pg from 'pg';
import { fieldOf } from '@/lib/core/field-of';
import { Prisma } from './generated/client';

/** A restore or a migration has changed the columns. The pool drops the connection that says so. */
const OUTDATED_PLAN = '0A000';

interface Reader {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
}

const readers = new WeakMap<Reader, Record<'direct' | 'prepared', Reader>>();

export function allowDirect(client: Reader, pool: pg.Pool): void {
  const readerOf = (nameOf?: (text: string) => string): Reader => ({
    async $queryRaw<Rows>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> {
      const { text, values } = Prisma.sql(strings, ...parts);
      const { rows } = await pool
        .query({ name: nameOf?.(text), text, values })
        .catch((error: unknown) => {
          if (fieldOf(error, 'code') !== OUTDATED_PLAN) throw error;
          return pool.query(text, values);
        });
      return rows as Rows;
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
