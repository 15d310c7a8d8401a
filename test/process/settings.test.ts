import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Gateway } from '@/lib/db/embedded/gateway';
import { NO_EMBEDDER } from '../support/app';
import { migratedHome, startTestDatabase } from '../support/database';
import { freePort, runDormouse, scratchFolder, startProduct } from '../support/product';

let scratch: string;
beforeAll(async () => {
  scratch = await scratchFolder();
});
afterAll(() => rm(scratch, { recursive: true }));

async function refusal(args: string[], env: Record<string, string>, cwd?: string) {
  const run = runDormouse(
    args,
    { DORMOUSE_HOME: scratch, PORT: String(await freePort()), ...env },
    cwd,
  );
  expect(await run.ended).toBe(1);
  expect(run.output()).toMatch(/^.+\n$/);
  return run.output();
}

test('a bad setting, also in .env, is one line', async () => {
  expect(await refusal(['start'], { PORT: 'eighty' })).toContain('PORT must be');
  await writeFile(join(scratch, '.env'), 'DORMOUSE_ADMIN_KEY=short\n');
  expect(await refusal(['start'], {}, scratch)).toContain('DORMOUSE_ADMIN_KEY must');
  expect(await refusal(['start'], { DORMOUSE_HOME: join(scratch, '.env') })).toContain(
    'DORMOUSE_HOME',
  );
});

test('a missing or wrong encryption key is one line', async () => {
  const DORMOUSE_HOME = await migratedHome();
  onTestFinished(() => rm(DORMOUSE_HOME, { recursive: true }));
  const product = await startProduct({
    home: DORMOUSE_HOME,
    env: { ...NO_EMBEDDER, DORMOUSE_ENCRYPTION_KEY: 'ab'.repeat(32) },
  });
  await product.stop();
  expect(await refusal(['start'], { DORMOUSE_HOME })).toContain(
    'DORMOUSE_ENCRYPTION_KEY is not set',
  );
  expect(
    await refusal(['start'], { DORMOUSE_HOME, DORMOUSE_ENCRYPTION_KEY: 'cd'.repeat(32) }),
  ).toContain('is not the key');
});

test('login says so when nothing is running', async () => {
  expect(await refusal(['login'], {})).toContain('not running');
});

test('a PostgreSQL that is down is one line, without the password', async () => {
  const DATABASE_URL = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/x`;
  expect(await refusal(['start'], { DATABASE_URL })).toMatch(/^Cannot connect(?!.*hunter2)/);
});

test('a PostgreSQL that never answers is one line', async () => {
  const port = await freePort();
  const silent = createServer((client) => client.resume().on('error', () => {}));
  await once(silent.listen(port, '127.0.0.1'), 'listening');
  const DATABASE_URL = `postgresql://me@127.0.0.1:${port}/x`;
  expect(await refusal(['start', '--check'], { DATABASE_URL })).toMatch(/^Cannot connect.*timeout/);
  silent.close();
});

test('a PostgreSQL without pgvector is one line', async () => {
  const pglite = await PGlite.create();
  const gateway = new Gateway((messages) => pglite.execProtocolRawSync(messages));
  const port = await freePort();
  const server = createServer((client) => gateway.accept(client.on('error', () => {})));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const DATABASE_URL = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  expect(await refusal(['start'], { DATABASE_URL })).toContain('has no pgvector');
  server.close();
  await pglite.close();
});

test('it starts on DATABASE_URL, and says so when the model cannot be fetched', async () => {
  const database = await startTestDatabase();
  const product = await startProduct({
    env: {
      DATABASE_URL: database.url,
      DORMOUSE_MODELS: join(scratch, 'models'),
      HF_ENDPOINT: `http://127.0.0.1:${await freePort()}`,
    },
  });
  try {
    await product.printed(/recall goes by keyword/);
    const health = await (await fetch(`${product.url}/api/health`)).json();
    expect(health).toMatchObject({ status: 'ok', embedder: 'unavailable' });
  } finally {
    await product.stop();
    await database.stop();
  }
});
