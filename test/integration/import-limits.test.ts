import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { zipOf, type Bytes } from '../support/import-files';
import { importerOf, jsonLines } from '../support/imports';
import { pdfOf } from '../support/pdf';

const SMALL = vi.hoisted(() => ({
  zipEntries: 3,
  records: 8,
  users: 4,
  pdfPages: 2,
  documentBytes: 2 ** 20,
}));

// A file at the real limits takes minutes to read.
vi.mock('@/lib/core/imports/limits', async (original) => {
  const real = await original<{ IMPORT_LIMITS: typeof IMPORT_LIMITS }>();
  return { IMPORT_LIMITS: { ...real.IMPORT_LIMITS, ...SMALL } };
});

let app: TestApp;

beforeAll(async () => void (app = await startApp({ env: NO_EMBEDDER })));
afterAll(() => app.stop());

const times = <Item>(count: number, make: (i: number) => Item) =>
  Array.from({ length: count }, (_, i) => make(i));
const pdfWith = (pages: number) => pdfOf(times(pages, (i) => [[11, `Kiln ${i} is fired daily.`]]));

function pdfSized(bytes: number) {
  const pdf = pdfWith(1);
  return Buffer.concat([pdf, Buffer.alloc(bytes - pdf.length, '\n')]);
}

test.each<[keyof typeof SMALL, (size: number) => Bytes | Promise<Bytes>, RegExp]>([
  [
    'zipEntries',
    (n) => zipOf(Object.fromEntries(times(n, (i) => [`${i}.txt`, 'Hello']))),
    /3 files/,
  ],
  ['records', (n) => jsonLines(times(n, (i) => ({ text: `Fact ${i}` }))), /8 records/],
  ['users', (n) => jsonLines(times(n, (i) => ({ text: 'A fact', user: `u${i}` }))), /4 users/],
  ['pdfPages', pdfWith, /2 pages/],
  ['documentBytes', pdfSized, /over 1 MB/],
])('a file with one too many %s is refused and leaves nothing', async (limit, make, message) => {
  const { send, start, agent } = importerOf(app, limit.toLowerCase());
  const { status, body } = await send(await make(SMALL[limit] + 1));
  expect([status, body.error?.message]).toEqual([413, expect.stringMatching(message)]);
  expect(await app.ctx.db.import.count({ where: { agentId: agent } })).toBe(0);
  expect(await start(await make(SMALL[limit]))).toMatchObject({ status: 'running', skipped: 0 });
});
