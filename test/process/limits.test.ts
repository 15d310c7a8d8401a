import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { ZipWriter, Uint8ArrayWriter } from '@zip.js/zip.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Product } from '../support/product';
import { startMigratedProduct } from '../support/shortcuts';

const MB = 2 ** 20;
/** A process that passes it dies, which the supervisor would report. */
const HEAP_CAP_MB = 384;
/** Buffers are outside the heap, so the whole process is watched too. */
const PEAK_MB = 1_200;

let product: Product;
beforeAll(async () => {
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=${HEAP_CAP_MB}`;
  product = await startMigratedProduct({ env: { NODE_OPTIONS } });
});
afterAll(() => product.stop());

/** A stream is sent only until the answer comes. */
async function post(path: string, body: unknown, headers = {}) {
  const sending = request(`${product.url}/api/v1${path}`, {
    method: 'POST',
    agent: false,
    headers: { authorization: `Bearer ${product.adminKey}`, connection: 'keep-alive', ...headers },
  });
  if (body instanceof Readable) body.pipe(sending);
  else
    sending.end(
      typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    );
  const [response] = await once(sending, 'response');
  const reply = { status: response.statusCode, body: await json(response) };
  sending.on('error', () => {}).destroy();
  return reply;
}

function repeated(text: string, megabytes: number, head = '') {
  const block = Buffer.alloc(MB, text);
  return Readable.from([Buffer.from(head), ...Array.from({ length: megabytes }, () => block)]);
}

async function zipBomb() {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add('rows.csv', Readable.toWeb(repeated('a\n', 1_100)) as ReadableStream);
  return zip.close();
}

const MESSAGES = '/agents/a/messages';
const IMPORTS = '/agents/a/imports';
const said = (content: string, times = 1) => ({
  messages: Array(times).fill({ role: 'user', content }),
});
const chain = Array.from({ length: 4_000 }, (_, i) => ({
  key: `t${i}`,
  title: 'Dig',
  parent: i ? `t${i - 1}` : undefined,
}));

test.each<[string, () => ReturnType<typeof post>, number, RegExp]>([
  ['a body of 4 GB', () => post(MESSAGES, repeated(' ', 4_096)), 413, /over 16 MB/],
  [
    'millions of values',
    () => post(MESSAGES, `[${'{},'.repeat(5_000_000)}{}]`),
    413,
    /100,?000 values/,
  ],
  [
    'deep nesting',
    () => post(MESSAGES, '['.repeat(7_000_000) + ']'.repeat(7_000_000)),
    400,
    /32 levels/,
  ],
  [
    'a long message',
    () => post(MESSAGES, said('a '.repeat(1_000_001))),
    400,
    /content.*2,?000,?000/,
  ],
  ['a large batch', () => post(MESSAGES, said('Hello.', 501)), 400, /messages.*500/],
  ['a deep task tree', () => post('/runs', { goal: 'Dig', tasks: chain }), 400, /12 levels/],
  [
    'a file of 3 GB',
    () => post(IMPORTS, repeated('a\n', 3_072), { 'content-length': 3_072 * MB }),
    413,
    /2 GB/,
  ],
  ['a zip that unpacks to over 1 GB', async () => post(IMPORTS, await zipBomb()), 413, /1 GB/],
  ['a record of 300 MB', () => post(IMPORTS, repeated('a', 300, '[{"text":"')), 413, /32,000,000/],
  ['a deeply nested file', () => post(IMPORTS, repeated('[', 30, '[{"a":')), 400, /100 levels/],
])('%s is refused', async (_, send, status, message) => {
  expect(await send()).toMatchObject({
    status,
    body: { error: { message: expect.stringMatching(message) } },
  });
});

test('a message of 1 MB is ordinary', async () => {
  const filler = Array.from(
    { length: 18_000 },
    (_, i) => `Crate ${i} was counted and stacked beside the others.`,
  );
  filler[9_000] = 'The spare propeller is under the boathouse stairs.';
  const content = filler.join(' ').padEnd(MB, ' So it went.');
  const { status, body } = await post(MESSAGES, said(content));
  expect([status, body.episodes[0].content]).toEqual([200, content]);
  const { results } = (
    await post('/agents/a/recall', { query: 'Where is the spare propeller?', kinds: ['episode'] })
  ).body;
  expect(results[0].passage).toContain('boathouse');
});

test('no process died of any of it, or grew far', async () => {
  expect(product.output()).not.toContain('process stopped');
  if (process.platform !== 'linux') return;
  const status = await readFile(`/proc/${product.childPid('web')}/status`, 'utf8');
  expect(Number(/VmHWM:\s+(\d+)/.exec(status)![1]) / 1024).toBeLessThan(PEAK_MB);
});
