import { copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { OWN_TABLES, readCatalog } from '@/lib/backup/catalog';
import { startCopyOnWrite } from '@/lib/backup/dump/copy-on-write';
import { dumpStore } from '@/lib/backup/dump/dump-store';
import { LEFT_OUT } from '@/lib/backup/dump/tables';
import { verifyFile } from '@/lib/backup/file/verify-file';
import { runBackup } from '@/lib/backup/run-backup';
import { startDueBackup } from '@/lib/backup/start-due-backup';
import { backupsFolder, backupsSince } from '@/lib/db/backups';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { backUp, BUFFERED, rewrite, rowsIn, rowsOf, say, without } from '../support/backups';
import { NEVER } from '../support/models';

const STORE_ID = '01900000-0000-7000-8000-000000000000';

let app: TestApp;
let folder: string;
beforeEach(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  folder = backupsFolder(app.ctx.settings);
});
afterEach(() => app.stop());

const listed = async () => (await app.get('/backups')).items;
const files = async () => (await readdir(folder)).filter((name) => name !== 'erasures');
const snapshots = () =>
  app.ctx.db.$queryRaw`SELECT nspname::text FROM pg_namespace WHERE nspname LIKE 'dormouse%'`;

async function runQueued() {
  for (const { id, status } of await listed()) {
    if (status === 'queued') await runBackup(app.ctx, id, NEVER);
  }
}

async function passDays(days: number) {
  app.passDays(days);
  await startDueBackup(app.ctx);
  await runQueued();
}

function dump(onProgress: (share: number) => Promise<void> | void) {
  const path = join(folder, 'dump.backup.gz');
  const order = { path, trigger: 'request', storeId: STORE_ID, now: app.ctx.now } as const;
  return dumpStore(app.ctx.db, { ...order, onProgress }).then(() => path);
}

describe('on request', () => {
  test('the worker writes a private file, which can be downloaded and deleted', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    await app.startWorker();
    const backup = await app.post('/backups', { wait: true });
    expect(backup).toMatchObject({ status: 'ready', trigger: 'request', encrypted: false });
    const path = join(folder, backup.name);
    expect(await stat(path)).toMatchObject({ size: backup.bytes, mode: 0o100600 });
    expect((await stat(folder)).mode & 0o777).toBe(0o700);
    expect((await verifyFile(path)).rows.get('Memory')).toBe(2);

    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const download = await app.request(`/api/v1/backups/${backup.id}/file`, { headers });
    expect(download.headers.get('content-disposition')).toContain(backup.name);
    expect(Buffer.from(await download.arrayBuffer())).toEqual(await readFile(path));

    await app.delete(`/backups/${backup.id}`);
    expect([await listed(), await files()]).toEqual([[], []]);
  });

  test('requests share a backup that has not started, which has no file yet', async () => {
    const replies = await Promise.all([1, 2, 3].map(() => app.send('POST', '/backups', {})));
    expect(replies.map(({ status }) => status)).toEqual([202, 202, 202]);
    const [{ id }, ...others] = await listed();
    expect(others).toEqual([]);
    expect((await app.send('GET', `/backups/${id}/file`)).status).toBe(409);
    const waited = await app.send('POST', '/backups', { wait: true });
    expect(waited.body.error.message).toMatch(/^No worker is running/);
  });

  test('only an unlimited admin may touch backups', async () => {
    const { id } = await backUp(app);
    const grants = [
      { role: 'curator' },
      { role: 'admin', agent: 'ada' },
      { role: 'admin', user: 'u' },
    ];
    for (const grant of grants) {
      const { send } = app.as((await app.post('/keys', { name: 'limited', ...grant })).key);
      const replies = await Promise.all([
        ...['/backups', `/backups/${id}`, `/backups/${id}/file`, '/backup-schedule'].map((path) =>
          send('GET', path),
        ),
        send('POST', '/backups', {}),
        send('DELETE', `/backups/${id}`),
        send('PATCH', '/backup-schedule', { keep: 1 }),
      ]);
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403]));
    }
  });

  test('an erase can name the backups made since a time', async () => {
    await backUp(app);
    const since = app.ctx.now();
    const { id, name, at } = await backUp(app);
    await app.post('/backups', {});
    expect(await backupsSince(app.ctx.db, since)).toEqual([{ id, name, at }]);
  });
});

describe('a dump', () => {
  test('covers every table that the migrations make, and no other', async () => {
    const made = (await readCatalog(app.ctx.db)).map(({ name }) => name);
    expect(made.sort()).toEqual([...OWN_TABLES, '_prisma_migrations'].sort());
    await app.ctx.db.$executeRaw`CREATE TABLE invoices AS SELECT 1 AS id`;
    const dumped = Object.keys(await rowsIn((await backUp(app)).path));
    expect([...dumped, ...LEFT_OUT].sort()).toEqual(OWN_TABLES.toSorted());
  });

  test('shows one moment, while others write, delete and vacuum between its slices', async () => {
    const { db } = app.ctx;
    for (const user of ['uma', 'vic', 'wes']) {
      const messages = Array.from({ length: 120 }, (_, index) => ({
        role: 'user',
        content: `Note ${index} of ${user}: "quoted", (bracketed) \\ ${'long '.repeat(index % 30 ? 1 : 9000)}`,
      }));
      await app.post('/agents/ada/messages', { user, messages });
    }
    const before = await rowsOf(db, [...LEFT_OUT, ...BUFFERED]);
    let turns = 0;
    const path = await dump(async () => {
      turns++;
      const { id } = await app.post('/agents/ada/memories', {
        user: 'uma',
        content: `New ${turns}`,
      });
      await app.patch(`/memories/${id}`, { content: `Newer ${turns}` });
      await db.$executeRaw`UPDATE "Memory" SET uses = uses + 1 WHERE position % 7 = ${turns % 7}`;
      await db.$executeRaw`DELETE FROM "Memory" WHERE position = ${turns * 3}`;
      await db
        .$transaction(async (tx) => {
          await tx.passage.deleteMany();
          throw new Error('Rolled back');
        })
        .catch(() => {});
      if (turns === 6) await db.scope.deleteMany({ where: { userId: 'wes' } });
      await db.$executeRaw`VACUUM "Memory", "Passage", "Change"`;
    });
    expect(turns).toBeGreaterThan(12);
    expect(before.Memory).toHaveLength(360);
    expect(without(await rowsIn(path), BUFFERED)).toEqual(before);
    expect(await snapshots()).toEqual([]);
  });

  test('that fails leaves no file, and no snapshot', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    const failing = dump(() => Promise.reject(new Error('Stopped')));
    await expect(failing).rejects.toThrow('Stopped');
    expect([await files(), await snapshots()]).toEqual([[], []]);
  });

  test('clears away what a killed one left', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    await app.ctx.db.$transaction((tx) => startCopyOnWrite(tx, ['Memory']));
    await mkdir(folder);
    await writeFile(join(folder, '.half.backup.gz.0badcafe.partial'), 'half');
    const { name } = await backUp(app);
    expect([await files(), await snapshots()]).toEqual([[name], []]);
  });

  test('that is stopped starts again, and one whose job is gone is marked as failed', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    const { id } = await app.post('/backups', {});
    await expect(runBackup(app.ctx, id, AbortSignal.abort())).rejects.toThrow();
    await startDueBackup(app.ctx);
    expect(await listed()).toMatchObject([{ status: 'running' }]);
    await runBackup(app.ctx, id, NEVER);
    expect(await listed()).toMatchObject([{ status: 'ready' }]);

    await app.post('/backups', {});
    await app.ctx.db.$executeRaw`DELETE FROM graphile_worker._private_jobs`;
    await startDueBackup(app.ctx);
    expect((await listed())[0]).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('cancelled'),
    });
  });
});

describe('the schedule', () => {
  test('passes over a first start, an empty store and an unchanged one', async () => {
    await passDays(0);
    await passDays(1);
    expect(await listed()).toEqual([]);
    await say(app, 'uma', 'I live in Leeds.');
    await passDays(0.9);
    expect(await listed()).toEqual([]);

    await app.startWorker();
    await app.post('/agents/ada/sleeps', { wait: true });
    await app.stopWorker();
    await passDays(0.1);
    const first = await listed();
    expect(first).toMatchObject([{ trigger: 'schedule', status: 'ready' }]);

    await app.startWorker();
    await app.post('/agents/ada/sleeps', { wait: true });
    await app.stopWorker();
    await app.get('/agents/ada/memories');
    await passDays(1);
    expect([await listed(), await files()]).toEqual([first, [first[0].name]]);

    await app.put('/agents/ada', { persona: 'Brief.' });
    await passDays(1);
    expect(await listed()).toHaveLength(2);
  });

  test('catches up once after a time off, however many workers look', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    await passDays(0);
    app.passDays(9);
    await Promise.all([1, 2, 3].map(() => startDueBackup(app.ctx)));
    expect(await listed()).toMatchObject([{ status: 'queued' }]);
    await runQueued();
    await say(app, 'uma', 'I keep bees.');
    await passDays(0.5);
    expect(await listed()).toHaveLength(1);
  });

  test('can be changed and turned off, within limits', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    expect(await app.get('/backup-schedule')).toMatchObject({ everyHours: 24, keep: 7, folder });
    await app.patch('/backup-schedule', { everyHours: 6 });
    await passDays(0.25);
    expect(await listed()).toHaveLength(1);
    expect(await app.patch('/backup-schedule', { enabled: false })).toMatchObject({ nextAt: null });
    await say(app, 'uma', 'I keep bees.');
    await passDays(5);
    expect(await listed()).toHaveLength(1);
    for (const change of [{ keep: 0 }, { keep: 366 }, { everyHours: 0 }, { everyHours: 721 }]) {
      expect((await app.send('PATCH', '/backup-schedule', change)).status).toBe(400);
    }
  });

  test("keeps the newest of each kind, and never removes a renamed file or another store's", async () => {
    await app.patch('/backup-schedule', { keep: 2 });
    const first = await backUp(app);
    await copyFile(first.path, join(folder, 'before-upgrade.backup.gz'));
    const foreign = 'dormouse-2020-01-01T000000Z-abcdef.backup.gz';
    await rewrite(first.path, join(folder, foreign), (text) =>
      text.replace(/"storeId":"[^"]+"/, `"storeId":"${STORE_ID}"`),
    );
    const made: string[][] = [];
    for (const day of [1, 2, 3]) {
      await say(app, 'uma', `It is day ${day}.`);
      await passDays(1);
      made.push([(await listed())[0].name, (await backUp(app)).name]);
    }
    const kept = [...made.slice(1).flat(), 'before-upgrade.backup.gz', foreign].sort();
    expect((await files()).sort()).toEqual(kept);
    expect((await listed()).map(({ name }) => name).sort()).toEqual(kept);
  });

  test('shows a failure, removes nothing for it, and tries again in an hour', async () => {
    await say(app, 'uma', 'I live in Leeds.');
    await passDays(0);
    await writeFile(folder, 'A file is in the way.');
    await passDays(1);
    await passDays(1 / 24);
    const error = expect.stringContaining(`Cannot write in ${folder}`);
    expect(await listed()).toMatchObject([{ status: 'failed', error }]);
    await rm(folder);
    await passDays(1 / 24);
    expect(await listed()).toMatchObject([{ status: 'ready' }]);
  });

  test('keeps the list true to the folder', async () => {
    const { path, at, bytes } = await backUp(app);
    await rename(path, join(folder, 'mine.backup.gz'));
    await writeFile(join(folder, 'other.backup.gz'), 'Not a backup.');
    await passDays(0);
    expect(await listed()).toMatchObject([{ name: 'mine.backup.gz', at, bytes, status: 'ready' }]);
  });
});
