import { once } from 'node:events';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { NO_EMBEDDER } from '../support/app';
import { ofType, recordsOf } from '../support/archives';
import { runDormouse, scratchFolder, startProduct, type Product } from '../support/product';

let product: Product;
beforeAll(async () => {
  product = await startProduct({ env: NO_EMBEDDER });
  await fetch(`${product.url}/api/v1/agents/potter/memories`, {
    method: 'POST',
    headers: { authorization: `Bearer ${product.adminKey}` },
    body: JSON.stringify({ user: 'ana', content: 'Ana glazes in blue.' }),
  });
}, 180_000);
afterAll(() => product.stop());

async function newFolder() {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function run(args: string[], env: Record<string, string> = { DORMOUSE_HOME: product.home }) {
  const running = runDormouse(['export', ...args], env);
  return { code: await running.ended, output: running.output() };
}

/** What follows the lines of progress, which share the test's one stream. */
const resultIn = (output: string) => output.replace(/^Exporting: .*\n/gm, '');

test('it saves to a file that only its owner reads, to a folder, or to standard output', async () => {
  const folder = await newFolder();
  const file = join(folder, 'potter.csv');
  const saved = await run([file, '--agent', 'potter', '--json']);
  expect(JSON.parse(resultIn(saved.output))).toMatchObject({ file, format: 'csv' });
  expect(await readFile(file, 'utf8')).toContain('"Ana glazes in blue.","fact","ana"');
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  expect(await run([folder, '--agent', 'potter', '--format', 'pack'])).toMatchObject({ code: 0 });
  expect(await readdir(folder)).toEqual([
    expect.stringMatching(/^dormouse-potter-pack-.*jsonl$/),
    'potter.csv',
  ]);

  const printed = await run(['--user', 'ana', '--anonymise']);
  const [memory] = ofType(recordsOf(resultIn(printed.output)), 'memory');
  expect(memory!.state.content).toMatch(/^person-\w+ glazes in blue.$/);
});

test('a refusal is one line and exit code 1', async () => {
  expect(await run(['--agent', 'poter'])).toEqual({
    code: 1,
    output: 'There is no agent "poter".\n',
  });
  expect(await run([])).toEqual({ code: 1, output: 'Name an --agent, a --user, or both.\n' });
});

test('a file that exists is replaced only with --force', async () => {
  const file = join(await newFolder(), 'old.csv');
  await writeFile(file, 'yesterday');
  expect(await run([file, '--agent', 'potter'])).toEqual({
    code: 1,
    output: `Nothing was exported. ${file} exists. --force replaces it.\n`,
  });
  expect(await readFile(file, 'utf8')).toBe('yesterday');
  expect(await run([file, '--agent', 'potter', '--force'])).toMatchObject({ code: 0 });
  expect(await readFile(file, 'utf8')).toContain('Ana glazes in blue.');
});

test('a download that breaks off leaves the old file, and prints no half', async () => {
  const server = createServer((_, response) =>
    response.write('content,kind\r\n', () => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const folder = await newFolder();
  const env = {
    DORMOUSE_HOME: folder,
    DORMOUSE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    DORMOUSE_KEY: product.adminKey,
  };
  const file = join(folder, 'old.csv');
  await writeFile(file, 'yesterday');
  for (const out of [file, '-']) {
    const { code, output } = await run([out, '--agent', 'potter', '--force'], env);
    expect([code, resultIn(output)]).toEqual([1, 'Nothing was exported. The server broke off.\n']);
  }
  expect([await readdir(folder), await readFile(file, 'utf8')]).toEqual([['old.csv'], 'yesterday']);
});
