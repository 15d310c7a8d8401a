import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { maintain } from '@/lib/db/embedded/maintenance';
import { openPglite } from '@/lib/db/embedded/open-pglite';
import { embeddedPaths, prepareFolders } from '@/lib/db/embedded/paths';
import { createPool } from '@/lib/db/pool';
import { startEmbeddedDatabase, type TestDatabase } from '../support/database';
import { scratchFolder } from '../support/product';

describe('the gateway', () => {
  let database: TestDatabase;
  let pool: pg.Pool;
  beforeAll(async () => {
    database = await startEmbeddedDatabase();
    pool = createPool(database.url);
    await pool.query('CREATE TABLE notes (who int, n int, text text)');
  });
  afterAll(async () => {
    await pool.end();
    await database.stop();
  });

  async function client() {
    const opened = new pg.Client(database.url).on('error', () => {});
    await opened.connect();
    return opened;
  }
  const one = async (sql: string) => Object.values((await pool.query(sql)).rows[0])[0];

  test('gives each connection its own rows under transactions, errors and plain queries', async () => {
    async function load(who: number) {
      const own = await client();
      for (let n = 0; n < 150; n++) {
        const inTransaction = (n + who) % 3 !== 0;
        if (inTransaction) await own.query('BEGIN');
        const { rows } = await own.query('INSERT INTO notes VALUES ($1, $2) RETURNING who, n', [
          who,
          n,
        ]);
        expect(rows).toEqual([{ who, n }]);
        if ((n + who) % 3 === 1)
          await expect(own.query('SELECT 1 / $1::int', [0])).rejects.toThrow('zero');
        if (inTransaction) await own.query('COMMIT');
      }
      await own.end();
    }
    await Promise.all([1, 2, 3, 4, 5, 6].map(load));
    expect(await one('SELECT count(*)::int FROM notes')).toBe(6 * 100);
  });

  test('lets every connection prepare the same statement', async () => {
    const [first, second] = [await client(), await client()];
    const double = async (own: pg.Client, n: number) =>
      (await own.query({ name: 'double', text: 'SELECT 2 * $1::int AS n', values: [n] })).rows[0].n;
    expect([await double(first, 1), await double(second, 2)]).toEqual([2, 4]);
    await second.end();
    expect(await double(first, 3)).toBe(6);
    await first.end();
  });

  test('rolls back for a connection that drops, and serves the next', async () => {
    const dropped = await client();
    await dropped.query('BEGIN');
    await dropped.query('INSERT INTO notes VALUES (99)');
    const waiting = one('SELECT count(*)::int FROM notes WHERE who = 99');
    dropped.connection.stream.destroy();
    expect(await waiting).toBe(0);
  });

  test('passes notifications to those that listen, also after another has stopped', async () => {
    const [staying, leaving, sender] = await Promise.all([client(), client(), client()]);
    const heard = [];
    for (const [name, each] of Object.entries({ staying, leaving, sender })) {
      each.on('notification', ({ payload }) => heard.push(`${name} ${payload}`));
    }
    await sender.query('LISTEN horn');
    await staying.query('LISTEN "a:b"; LISTEN Bell');
    await staying.query('UNLISTEN "a:b"');
    await leaving.query('LISTEN bell');
    await leaving.query('UNLISTEN bell');
    await sender.query("NOTIFY bell, 'ring'");
    await Promise.all(
      [staying, leaving, sender].map((each) => each.query('SELECT 1').then(() => each.end())),
    );
    expect(heard).toEqual(['staying ring']);
  });

  test("keeps one connection's settings from the next", async () => {
    const own = await client();
    await own.query("BEGIN; SET TimeZone = 'Asia/Tokyo'");
    expect((await own.query('SHOW TimeZone')).rows).toEqual([{ TimeZone: 'Asia/Tokyo' }]);
    await own.query('COMMIT');
    expect(await one('SHOW TimeZone')).toBe('UTC');
    await own.end();
  });

  test('carries a 20 MB value both ways', async () => {
    const text = 'dormouse '.repeat(2_300_000);
    expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
  });

  test('survives thousands of errors', async () => {
    const own = await client();
    for (let i = 0; i < 3_000; i++) await own.query('SELECT 1 / $1::int', [0]).catch(() => {});
    expect((await own.query('SELECT 1 AS n')).rows).toEqual([{ n: 1 }]);
    await own.end();
  });

  test('maintenance keeps a table that is rewritten from growing, and checkpoints', async () => {
    await pool.query(
      "CREATE TABLE churn AS SELECT n, repeat('x', 1000) AS text FROM generate_series(1, 3000) n",
    );
    const checkpoint = await one('SELECT redo_lsn FROM pg_control_checkpoint()');
    const sizeAtFirst = await one("SELECT pg_relation_size('churn')::int");
    for (let round = 0; round < 8; round++) {
      await pool.query('UPDATE churn SET n = n + 1');
      await maintain(pool);
    }
    expect(await one("SELECT pg_relation_size('churn')::int")).toBeLessThan(sizeAtFirst * 3);
    expect(await one('SELECT redo_lsn FROM pg_control_checkpoint()')).not.toBe(checkpoint);
  });
});

describe('the data folder', () => {
  let scratch: string;
  beforeAll(async () => {
    scratch = await scratchFolder();
  });
  afterAll(() => rm(scratch, { recursive: true }));

  test('an over-long path gets a short socket, and both are private', async () => {
    const paths = embeddedPaths(join(scratch, 'long'.repeat(40)));
    await prepareFolders(paths);
    expect(Buffer.byteLength(paths.socket)).toBeLessThan(104);
    for (const folder of [paths.home, paths.socketFolder]) {
      expect((await stat(folder)).mode & 0o777).toBe(0o700);
    }
    await rm(paths.socketFolder, { recursive: true });
  });

  test('one from another PostgreSQL major is refused', async () => {
    await mkdir(join(scratch, 'old'));
    await writeFile(join(scratch, 'old/PG_VERSION'), '16\n');
    await expect(openPglite(join(scratch, 'old'))).rejects.toThrow('PostgreSQL 16');
  });

  test('a half-made one is made again, and then every commit reaches the disk', async () => {
    await mkdir(join(scratch, 'fresh.new/base'), { recursive: true });
    const pglite = await openPglite(join(scratch, 'fresh'));
    const operations = pglite.Module.NODEFS.stream_ops;
    const { fsync } = operations;
    const synced = [];
    operations.fsync = (stream) => (synced.push(stream.path), fsync(stream));
    await pglite.exec('CREATE TABLE kept (n int)');
    expect(synced).toContainEqual(expect.stringContaining('pg_wal'));
    await pglite.close();
  });
});
