import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import { createPool } from '@/lib/db/pool';
import type { Setup } from './system';

/** Runs `work` on a new database, which is then dropped. */
export async function withDatabase(
  { postgres, budgetMs }: Setup,
  work: (url: string, pool: pg.Pool) => Promise<void>,
): Promise<void> {
  if (!postgres) throw new Error('it needs --postgres');
  const name = `dormouse_bench_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(postgres), { pathname: name }).href;
  const server = createPool(postgres);
  await server.query(`CREATE DATABASE ${name}`);
  const pool = createPool(url, { statement_timeout: budgetMs });
  try {
    await work(url, pool);
  } finally {
    await pool.end();
    await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await server.end();
  }
}

/** Runs an INSERT and builds the HNSW indexes anew, which is far quicker than growing them. */
export async function insertInBulk(
  pool: pg.Pool,
  statement: string,
  values: unknown[],
): Promise<void> {
  const { rows } = await pool.query<{ name: string; definition: string }>(
    `SELECT format('%I.%I', schemaname, indexname) AS name, indexdef AS definition
     FROM pg_indexes WHERE indexdef LIKE '%USING hnsw%'`,
  );
  for (const { name } of rows) await pool.query(`DROP INDEX ${name}`);
  await pool.query(statement, values);
  for (const { definition } of rows) {
    await pool.query(`SET maintenance_work_mem = '512MB'; ${definition}`);
  }
}
