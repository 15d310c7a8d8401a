import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, type Prisma } from './generated/client';

export type Db = PrismaClient;

/** The client or an open transaction. The outer client hangs when used inside a transaction. */
export type Queries = Prisma.TransactionClient;

export interface Connection {
  db: Db;
  /** Shared with the job queue. */
  pool: pg.Pool;
  close(): Promise<void>;
}

const TRANSACTION_TIMEOUT_MS = 60_000;

export function createPool(databaseUrl: string): pg.Pool {
  // Prisma's adapter reads and writes times as if the session were in UTC.
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10, options: '-c timezone=UTC' });
  // A dropped connection fails its query and is replaced; unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function connect(databaseUrl: string): Connection {
  const pool = createPool(databaseUrl);
  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  return {
    db,
    pool,
    async close(): Promise<void> {
      await db.$disconnect();
      await pool.end();
    },
  };
}
