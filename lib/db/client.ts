import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { allowDirect } from './direct';
import { PrismaClient, type Prisma } from './generated/client';
import { createPool } from './pool';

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

export function connect(databaseUrl: string, config?: pg.PoolConfig): Connection {
  const pool = createPool(databaseUrl, config);
  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  allowDirect(db, pool);
  return {
    db,
    pool,
    async close(): Promise<void> {
      await db.$disconnect();
      await pool.end();
    },
  };
}
