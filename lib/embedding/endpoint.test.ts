import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { dot, embeddingSettings, settledEmbedder } from '@/test/support/embedders';
import {
  scriptedVector,
  startScriptedEmbeddings,
  type EmbeddingReply,
  type ScriptedEmbeddings,
} from '@/test/support/scripted-embeddings';
import { endpointSource } from './endpoint';
import { toUnitVector } from './model';

let server: ScriptedEmbeddings;
beforeEach(async () => {
  server = await startScriptedEmbeddings({ small: 2 });
});
afterEach(() => server.close());

const connect = (environment: Record<string, string> = {}) =>
  settledEmbedder({
    DORMOUSE_EMBEDDING_URL: server.url,
    DORMOUSE_EMBEDDING_MODEL: 'alpha',
    DORMOUSE_EMBEDDING_KEY: 'secret-key',
    ...environment,
  });

const vectorOf = (text: string) => toUnitVector(scriptedVector('alpha', text, 128));

it('sends batches with the key, and gives unit vectors in the order of the texts', async () => {
  const texts = Array.from({ length: 70 }, (_, index) => `text ${index}`);
  const vectors = await (await connect()).embedPassages(texts);
  expect(vectors).toEqual(texts.map(vectorOf));
  expect(dot(vectors?.[0], vectors?.[0])).toBeCloseTo(1, 5);
  expect(server.requests.map(({ input }) => input.length)).toEqual([1, 32, 32, 6]);
  expect(server.requests[1]).toMatchObject({ model: 'alpha', authorization: 'Bearer secret-key' });
});

it('adds prefixes, and sends nothing empty, malformed or very long', async () => {
  const embedder = await connect({ DORMOUSE_EMBEDDING_QUERY_PREFIX: 'query: ' });
  await embedder.embedQuery('why');
  await embedder.embedPassages(['', 'a\ud83d', 'x'.repeat(1_000_000)]);
  expect(server.requests.slice(1).map(({ input }) => input)).toEqual([
    ['query: why'],
    [' ', 'a\ufffd', 'x'.repeat(4_000)],
  ]);
});

it('halves batches and texts that the server finds too large', async () => {
  server.script = ({ input }) =>
    input.length > 2 || input.some((text) => text.length > 300) ? { status: 413 } : undefined;
  const vectors = await (await connect()).embedPassages(['a', 'b', 'c'.repeat(1_000), 'd', 'e']);
  expect(vectors).toEqual(['a', 'b', 'c'.repeat(250), 'd', 'e'].map(vectorOf));
});

const answer = (embedding: unknown, index = 0) => ({
  status: 200,
  body: { data: [{ index, embedding }] },
});

it.each<[EmbeddingReply, string]>([
  [{ status: 401, body: { error: 'secret-key' } }, 'answered 401; check DORMOUSE_EMBEDDING_KEY'],
  [{ status: 400, body: { error: 'secret diary' } }, 'answered 400'],
  [{ status: 307 }, 'answered 307'],
  ['drop', 'could not be reached'],
  [{ status: 200 }, 'one embedding for each text'],
  [{ status: 200, body: { data: [] } }, 'one embedding for each text'],
  [answer('secret diary'), 'one embedding for each text'],
  [answer([1, 0], 1), 'one embedding for each text'],
  [answer([0, 0]), 'zero or not finite'],
  [answer([1e300, 1]), 'zero or not finite'],
  [answer([1, 2, 3]), 'changed from 2 to 3 dimensions'],
])('is unavailable after %j, and quotes no secret', async (reply, cause) => {
  const embedder = await connect({ DORMOUSE_EMBEDDING_MODEL: 'small' });
  server.script = () => reply;
  expect(await embedder.embedQuery('secret diary')).toBeNull();
  expect(embedder.status().state).toBe('unavailable');
  expect(embedder.status().reason).toContain(cause);
  expect(embedder.status().reason).not.toContain('secret');
});

it('does not quote a key that cannot be sent', async () => {
  const { state, reason } = (await connect({ DORMOUSE_EMBEDDING_KEY: 'secret\nkey' })).status();
  expect(state).toBe('unavailable');
  expect(reason).not.toContain('secret');
});

it('recovers from an outage by itself', async () => {
  server.script = () => ({ status: 503 });
  const embedder = await connect();
  expect(embedder.status().state).toBe('unavailable');
  server.script = () => undefined;
  await vi.waitUntil(() => embedder.status().state === 'ready', { timeout: 10_000 });
  expect(await embedder.embedQuery('back')).toEqual(vectorOf('back'));
});

it('gives up on a server that does not answer', async () => {
  server.script = () => 'hang';
  const source = endpointSource(server.url, embeddingSettings({}), { query: 20, passage: 20 });
  await expect(source.load(new AbortController().signal)).rejects.toThrow('did not answer in time');
});

it('ends waiting calls when closed', async () => {
  const embedder = await connect();
  server.script = () => 'hang';
  const waiting = embedder.embedPassages(['a']);
  await embedder.close();
  expect(await waiting).toBeNull();
});

it('has a space for each server, model and prefix, whatever the key', async () => {
  const { space } = await connect();
  const spaceWith = async (name: string, value: string) =>
    (await connect({ [`DORMOUSE_EMBEDDING_${name}`]: value })).space;
  expect(await spaceWith('KEY', 'other')).toBe(space);
  expect(await spaceWith('URL', `${server.url}/embeddings/`)).toBe(space);
  expect(await spaceWith('URL', `${server.url}/other`)).not.toBe(space);
  expect(await spaceWith('MODEL', 'beta')).not.toBe(space);
  expect(await spaceWith('PASSAGE_PREFIX', 'passage: ')).not.toBe(space);
});
