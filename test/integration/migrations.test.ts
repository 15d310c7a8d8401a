import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, type Connection } from '@/lib/db/client';
import { migrate } from '@/lib/db/migrate';
import { MIGRATIONS, startTestDatabase, type TestDatabase } from '../support/database';
import { schemaDrift } from '../support/schema-drift';

let database: TestDatabase;
let connection: Connection;
beforeAll(async () => {
  database = await startTestDatabase();
  // On a real server, this stands for a URL that brings options of its own.
  const url = new URL(database.url);
  url.searchParams.set('options', '-c DateStyle=German');
  connection = connect(url.href);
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

test('the migrations make what the Prisma schema describes', async () => {
  expect(await schemaDrift(connection.pool)).toEqual({ missing: [], extra: [] });
  await connection.pool.query('DROP INDEX "Use_memoryId_idx"');
  expect(await schemaDrift(connection.pool)).toEqual({
    missing: [expect.stringContaining('Use_memoryId_idx')],
    extra: [],
  });
});

test("times mean the same to Prisma and to SQL, whatever the server's time zone", async () => {
  const seenAt = new Date('2026-03-01T12:00:00Z');
  await connection.db.worker.create({ data: { id: 'clock', seenAt } });
  const { rows } = await connection.pool.query(
    'SELECT extract(epoch FROM "seenAt")::int AS s FROM "Worker"',
  );
  expect(rows[0].s * 1000).toBe(seenAt.getTime());
  expect(await connection.db.worker.findMany()).toEqual([{ id: 'clock', seenAt }]);
});

test('a database from a newer version is refused', async () => {
  await connection.pool.query(`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('x', 'x', '9999_future', now())`);
  await expect(migrate(database.url, MIGRATIONS)).rejects.toThrow('newer Dormouse');
});
