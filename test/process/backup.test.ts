import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { embeddedPaths } from '@/lib/db/embedded/paths';
import { NO_EMBEDDER } from '../support/app';
import { migratedHome } from '../support/database';
import { runDormouse, startProduct, type Product } from '../support/product';

// One installation's story: each test goes on where the one before it ended.
let home: string;
let file: string;
let product: Product;

beforeAll(async () => {
  home = await migratedHome();
  file = join(home, 'copy.backup.gz');
  await start();
});
afterAll(async () => {
  await product.stop();
  await rm(home, { recursive: true });
});

async function start() {
  product = await startProduct({ home, env: NO_EMBEDDER });
}

function launch(...args: string[]) {
  return runDormouse(args, { DORMOUSE_HOME: home, ...NO_EMBEDDER });
}

async function run(...args: string[]) {
  const running = launch(...args);
  return { code: await running.ended, output: running.output() };
}

async function call(method: string, path: string, body?: object) {
  const headers = { authorization: `Bearer ${product.adminKey}` };
  const url = `${product.url}/api/v1${path}`;
  return (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
}

const remember = (content: string) => call('POST', '/agents/ada/memories', { content });

async function contents() {
  const { items } = await call('GET', '/agents/ada/memories');
  return items.map(({ content }) => content).sort();
}

test('backup makes, copies, lists and verifies a file, which restore refuses while it runs', async () => {
  await remember('The gate is green');
  const secret = await remember('The code word is Quillon');
  const made = await run('backup', '--out', file, '--json');
  const backup = JSON.parse(made.output.slice(made.output.indexOf('{')));
  expect(backup).toMatchObject({ status: 'ready', file });
  expect(await stat(file)).toMatchObject({ size: backup.bytes, mode: 0o100600 });
  expect(JSON.parse((await run('backup', 'list', '--json')).output)).toMatchObject([
    { name: backup.name },
  ]);
  expect((await run('backup', 'verify', backup.name)).output).toContain('1 agent, 2 memories');

  await call('DELETE', `/memories/${secret.id}?erase=true`);
  await remember('The shed is red');
  expect(await run('restore', file, '--yes')).toEqual({
    code: 1,
    output: expect.stringContaining(`Dormouse is running on ${home}. Stop it, then restore.`),
  });
  await product.kill();
});

test('half a file, a missing --yes and a kill each leave the store as it was', async () => {
  const half = join(home, 'half.backup.gz');
  const bytes = await readFile(file);
  await writeFile(half, bytes.subarray(0, bytes.length / 2));
  expect(await run('restore', half, '--yes')).toEqual({
    code: 1,
    output: expect.stringContaining(`${half} is cut short: the end of the backup is missing.\n`),
  });
  expect(await run('restore', file)).toEqual({
    code: 1,
    output: expect.stringMatching(/holds data, .* Add --yes to go ahead\.\n$/),
  });

  const restoring = launch('restore', file, '--yes', '--no-safety-backup');
  await restoring.printed(/Restoring/);
  await restoring.signal('SIGKILL');
  await start();
  expect(await contents()).toEqual(['The gate is green', 'The shed is red']);
  await product.stop();
});

test('restore replaces the store, keeps the old one, and erases again', async () => {
  const { code, output } = await run('restore', file, '--yes');
  expect([code, output]).toEqual([0, expect.stringContaining('1 erasure')]);
  expect((await run('backup', 'list')).output).toMatch(/Before a restore\n.*On request\n$/);
  await start();
  expect(await contents()).toEqual(['The gate is green']);
  await remember('The shed is blue');
  await product.stop();
});

test('a damaged data folder is set aside, and what was erased stays erased', async () => {
  const { data, folder } = embeddedPaths(home);
  await writeFile(join(data, 'global/pg_control'), 'Damaged.');
  expect(await run('restore', file)).toEqual({
    code: 1,
    output: expect.stringMatching(/cannot be read.*--yes/),
  });
  expect(await run('restore', file, '--yes')).toMatchObject({ code: 0 });
  expect((await readdir(folder)).filter((name) => !name.startsWith('.'))).toEqual([
    'postgres',
    expect.stringMatching(/^postgres\.damaged-/),
  ]);
  await start();
  expect(await contents()).toEqual(['The gate is green']);
});
