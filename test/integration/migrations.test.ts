import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, type Connection } from '@/lib/db/client';
import { Prisma } from '@/lib/db/generated/client';
import { migrate } from '@/lib/db/migrate';
import { MIGRATIONS, startTestDatabase, type TestDatabase } from '../support/database';

let database: TestDatabase;
let connection: Connection;
beforeAll(async () => {
  database = await startTestDatabase();
  connection = connect(database.url);
});
afterAll(async () => {
  await connection.close();
  await database.stop();
});

test('several processes can migrate an empty database at once', async () => {
  await connection.pool.query('DROP SCHEMA public, graphile_worker CASCADE; CREATE SCHEMA public');
  await Promise.all([1, 2, 3, 4].map(() => migrate(database.url, MIGRATIONS)));
  const { rows } = await connection.pool.query('SELECT migration_name FROM _prisma_migrations');
  expect(rows.filter((row) => row.migration_name === '0001_init')).toHaveLength(1);
});

test('the migrations make the columns that the Prisma schema names', async () => {
  const expected = Object.values(Prisma.ModelName).flatMap((model) =>
    Object.keys(Prisma[`${model}ScalarFieldEnum`]).map((field) => `${model}.${field}`),
  );
  const { rows } = await connection.pool.query(`
    SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name <> '_prisma_migrations' AND udt_name <> 'halfvec'`);
  expect(rows.map(({ name }) => name).sort()).toEqual(expected.sort());
});

test("times mean the same to Prisma and to SQL, whatever the server's time zone", async () => {
  const seenAt = new Date('2026-03-01T12:00:00Z');
  await connection.db.worker.create({ data: { id: 'clock', seenAt } });
  const { rows } = await connection.pool.query(
    'SELECT extract(epoch FROM "seenAt")::int AS s FROM "Worker"',
  );
  expect(rows[0].s * 1000).toBe(seenAt.getTime());
});

test('a database from a newer version is refused', async () => {
  await connection.pool.query(`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('x', 'x', '9999_future', now())`);
  await expect(migrate(database.url, MIGRATIONS)).rejects.toThrow('newer Dormouse');
});
