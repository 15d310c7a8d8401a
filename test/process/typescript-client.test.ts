import { createReadStream } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import Anthropic from '@anthropic-ai/sdk';
import { betaMemoryTool } from '@anthropic-ai/sdk/helpers/beta/memory';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Dormouse, DormouseError, memoryHandlers } from '@/clients/typescript/generated/index.js';
import { serveOnLoopback } from '../support/loopback';
import { scratchFolder, type Product } from '../support/product';
import { startMigratedProduct } from '../support/shortcuts';
import { AWKWARD_USER, shell } from '../support/snippets';

const ROOT = join(import.meta.dirname, '../..');

let product: Product;
let dormouse: Dormouse;
beforeAll(async () => {
  product = await startMigratedProduct();
  dormouse = new Dormouse({ url: `${product.url}/`, key: product.adminKey });
});
afterAll(() => product.stop());

test('remembers, recalls, gives feedback and sleeps', async () => {
  const messages = [{ role: 'user' as const, content: 'I am allergic to walnuts.' }];
  const { facts } = await dormouse.addMessages('cook', { user: 'ada', messages, wait: true });
  const recall = await dormouse.recall('cook', { user: 'ada', query: 'walnuts', kinds: ['fact'] });
  expect(recall.results.map(({ id }) => id)).toEqual([facts![0]!.id]);
  await dormouse.giveFeedback(recall.id!, { used: [facts![0]!.id] });
  expect(await dormouse.getMemory(facts![0]!.id)).toMatchObject({ uses: 1 });
  expect(await dormouse.requestSleep('cook', { wait: true })).toMatchObject({ status: 'done' });
});

test('escapes ids in a path and a query, and sends flags, numbers and nulls', async () => {
  const user = AWKWARD_USER;
  expect(await dormouse.putUser('büro', user, { name: 'Li' })).toMatchObject({ id: user });
  const { id } = await dormouse.addMemory('büro', { user, content: 'Desk 4 is free', ref: 'r' });
  await dormouse.addMemory('büro', { user, content: 'The lift is slow' });
  const first = await dormouse.listMemories('büro', { user, limit: 1, cursor: undefined });
  const second = await dormouse.listMemories('büro', { user, cursor: first.nextCursor! });
  expect(second.items).toMatchObject([{ id }]);
  expect(await dormouse.listMemories('büro', { own: true })).toMatchObject({ total: 0 });
  expect(await dormouse.editMemory(id, { ref: null })).toMatchObject({ ref: null });
});

test('throws a refusal with its status, code and message', async () => {
  const refusal = await dormouse.recall('cook', { query: 'x', usr: 'a' } as never).catch((e) => e);
  expect(refusal).toBeInstanceOf(DormouseError);
  expect(refusal).toMatchObject({
    status: 400,
    code: 'invalid_request',
    message: 'usr: unknown field.',
  });
  await expect(new Dormouse({ url: product.url, key: 'no' }).getCaller()).rejects.toMatchObject({
    status: 401,
    code: 'unauthenticated',
  });
});

test('streams a chat', async () => {
  await dormouse.addMemory('guide', { content: 'The museum opens at nine' });
  const types = [];
  const message = 'When does the museum\u2028open?';
  for await (const event of dormouse.chatStream('guide', { message })) types.push(event.type);
  expect([...new Set(types)]).toEqual(['start', 'answer', 'done']);
  await expect(dormouse.chatStream('guide', { message: '' }).next()).rejects.toMatchObject({
    status: 400,
  });
});

test('uploads and downloads files', async () => {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const csv = (text: string) => Buffer.from(`content\n${text}\n`);
  for (const file of [csv('Bay 6 charges forklifts'), new Blob([csv('Gate 2 opens at six')])]) {
    const done = await dormouse.importFile('depot', file, { filename: 'a b.csv', wait: true });
    expect(done).toMatchObject({ status: 'done', imported: 1 });
  }
  const path = join(folder, 'depot.jsonl');
  await writeFile(path, (await dormouse.exportAgent('depot')).body!);
  await dormouse.importFile('from-disk', createReadStream(path), { wait: true });
  await dormouse.importFile('piped', (await dormouse.exportAgent('depot')).body!, { wait: true });
  for (const agent of ['from-disk', 'piped']) {
    const download = await dormouse.exportAgent(agent, { format: 'csv' });
    expect(download.headers.get('content-type')).toContain('text/csv');
    expect(await download.text()).toContain('Gate 2 opens at six');
  }
  await expect(dormouse.exportAgent('nobody')).rejects.toMatchObject({ code: 'not_found' });
});

test('hears a refusal that comes long before the end of an upload', async () => {
  const { key } = await dormouse.createKey({ name: 'reads', role: 'reader' });
  const reader = new Dormouse({ url: product.url, key });
  await expect(reader.importFile('depot', Buffer.alloc(40e6, 'a'))).rejects.toMatchObject({
    code: 'forbidden',
  });
});

test("serves Claude's memory tool through the SDK's tool runner", async () => {
  const path = '/memories/tea.md';
  const commands = [
    { command: 'create', path, file_text: 'Ada likes green tea\n' },
    { command: 'str_replace', path, old_str: 'green', new_str: 'mint' },
    { command: 'insert', path, insert_line: 0, insert_text: '# Drinks\n' },
    { command: 'rename', old_path: path, new_path: '/memories/drinks.md' },
    { command: 'view', path: '/memories/drinks.md' },
    { command: 'create', path, file_text: 'spare' },
    { command: 'delete', path },
    { command: 'delete', path: '/memories' },
  ];
  const sent: Anthropic.Beta.MessageCreateParams[] = [];
  const baseURL = await serveOnLoopback(async (request, response) => {
    const input = commands[sent.push((await json(request)) as never) - 1];
    const content = input
      ? { type: 'tool_use', id: `use_${sent.length}`, name: 'memory', input }
      : { type: 'text', text: 'Noted.' };
    response.setHeader('content-type', 'application/json').end(
      JSON.stringify({
        ...{ id: `msg_${sent.length}`, type: 'message', role: 'assistant', content: [content] },
        stop_reason: input ? 'tool_use' : 'end_turn',
        usage: { input_tokens: 1, output_tokens: 1 },
      }),
    );
  });

  await new Anthropic({ baseURL, apiKey: 'scripted' }).beta.messages.toolRunner({
    model: 'claude-sonnet-5-6',
    max_tokens: 1024,
    messages: [{ role: 'user', content: 'Remember my tea.' }],
    tools: [betaMemoryTool(memoryHandlers(dormouse, { agent: 'host', user: 'ada' }))],
  });

  const results = sent
    .slice(1)
    .map(({ messages }) => messages.at(-1)!.content[0] as Anthropic.Beta.BetaToolResultBlockParam);
  expect(results.map((result) => !!result.is_error)).toEqual([...Array(7).fill(false), true]);
  expect(results[4]!.content).toMatch(/# Drinks\n.*Ada likes mint tea/);
  expect(results[7]!.content).toMatch(/^Error: Cannot delete/);
  expect((await dormouse.listMemories('host', { kind: 'note' })).items).toMatchObject([
    { user: 'ada', path: '/memories/drinks.md' },
  ]);
});

test('its tarball installs with nothing built, and serves JavaScript and strict TypeScript', async () => {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const project = join(folder, 'project');
  await cp(join(ROOT, 'clients/typescript'), join(folder, 'client'), { recursive: true });
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{}');
  await shell('npm install --offline "./$(npm pack --silent ../client)"', project);

  const env = { ...process.env, DORMOUSE_URL: product.url, DORMOUSE_KEY: product.adminKey };
  const script = `new (require("dormouse-client").Dormouse)().getCaller().then((me) => console.log(me.role))`;
  expect(await shell(`node -e '${script}'`, project, env)).toBe('admin\n');

  const sdk = join(ROOT, 'node_modules/@anthropic-ai/sdk/helpers/beta/memory.mjs');
  await writeFile(
    join(project, 'typed.mts'),
    `import { betaMemoryTool } from ${JSON.stringify(sdk)};
    import { Dormouse, memoryHandlers, type Memory } from 'dormouse-client';
    const dormouse = new Dormouse();
    betaMemoryTool(memoryHandlers(dormouse, { agent: 'a' }));
    export const found: Memory[] = (await dormouse.recall('a', { query: 'q' })).results;
    await dormouse.recall('a', { query: 'q', usr: 'ada' });`,
  );
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  const errors = await shell(
    `'${tsc}' --strict --noEmit --skipLibCheck --module nodenext typed.mts || true`,
    project,
  );
  expect(errors.trim().split('\n')).toEqual([expect.stringMatching(/^typed.mts\(6,.*'usr'/)]);
});
