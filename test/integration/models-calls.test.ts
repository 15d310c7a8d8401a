import { inspect } from 'node:util';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { ask, drain, FINE, KEY, startModels, stream, type Models } from '../support/models';

let models: Models;
beforeAll(async () => {
  models = await startModels();
});
beforeEach(() => models.reset());
afterEach(() => vi.unstubAllEnvs());
afterAll(() => models.stop());

const uses = async () => (await models.app.get('/model/usage')).uses;
const failures = async () => (await models.app.get('/model/failures')).items;
const isFailing = async () => (await models.app.get('/status')).model.failing;

test('Claude gets a cached prompt, a schema, and the model that suits the purpose', async () => {
  const claude = await models.connect('anthropic');
  for (const purpose of ['extract', 'tidy', 'consolidate'] as const) {
    await ask(models.app, { purpose });
  }
  expect(claude.requests.map(({ body }) => body.model)).toEqual([
    'claude-haiku-5-5',
    'claude-haiku-5-5',
    'claude-sonnet-5-6',
  ]);
  expect(claude.requests[0]).toMatchObject({
    authorization: `Bearer ${KEY}`,
    headers: { 'anthropic-version': expect.any(String) },
    body: {
      system: [{ text: 'Be brief.', cache_control: { type: 'ephemeral' } }],
      output_config: { format: { type: 'json_schema', schema: { required: ['ok'] } } },
    },
  });
});

test('an endpoint gets a schema, is asked for usage, and needs no key', async () => {
  const openai = await models.connect('openai');
  await ask(models.app);
  await drain(stream(models.app));
  expect(openai.requests).toMatchObject([
    {
      authorization: undefined,
      body: { model: 'small', response_format: { json_schema: { schema: { required: ['ok'] } } } },
    },
    { body: { model: 'large', stream: true, stream_options: { include_usage: true } } },
  ]);
});

test('a count that is missing or absurd is estimated', async () => {
  const openai = await models.connect('openai');
  openai.usage = { input: -5, output: 1e30 };
  await ask(models.app);
  const [{ inputTokens, outputTokens }] = await uses();
  expect([inputTokens, outputTokens].every((count) => count > 1 && count < 100)).toBe(true);
});

describe.each([
  ['anthropic', 'max_tokens', 'refusal', 'end_turn'],
  ['openai', 'length', 'content_filter', 'stop'],
] as const)('%s', (provider, cut, refusal, whole) => {
  const connect = () => models.connect(provider, { key: KEY });

  test('streams piece by piece, and counts the tokens that the server reports', async () => {
    const server = await connect();
    server.usage = { input: 30, output: 7, cacheRead: 500 };
    server.script = () => ({ stream: ['Behind ', 'the map', ' [1].'] });
    expect(await drain(stream(models.app))).toEqual({ read: ['Behind ', 'the map', ' [1].'] });
    expect(await uses()).toMatchObject([
      { calls: 1, failures: 0, inputTokens: 30, outputTokens: 7, cacheReadTokens: 500 },
    ]);
  });

  test.for([
    ['cut-off JSON', { text: '{"ok": ', stop: cut }, /cut off/, true],
    ['empty content', { text: '', stop: whole }, /empty/, true],
    ['another shape', { answer: { ok: 'The safe' } }, /format/, true],
    ['prose', { text: 'The safe is fine.', stop: whole }, /format/, true],
    ['a refusal', { text: '', stop: refusal }, /refused to answer/, true],
    ['a web page', { status: 200, body: '<html>The safe' }, /not that of this/, true],
    ['a 400', { status: 400, body: { error: { message: 'The safe' } } }, /answered 400/, false],
    ['a 401', { status: 401, body: { error: { message: KEY } } }, /refused the key/, false],
    ['a 404', { status: 404 }, /model's name/, false],
    ['a 500', { status: 500 }, /answered 500/, false],
  ] as const)('%s fails visibly, and repeats nothing', async ([, reply, cause, usesTokens]) => {
    const server = await connect();
    server.script = () => reply as never;
    const error = await ask(models.app).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'unavailable', message: expect.stringMatching(cause) });
    expect(await failures()).toMatchObject([
      { agent: 'a', purpose: 'extract', cause: expect.stringMatching(cause) },
    ]);
    expect(inspect([error, await failures()], { depth: 9 })).not.toMatch(/sk-a-key|The safe/);
    const [use] = await uses();
    expect(use).toMatchObject({ calls: 1, failures: 1 });
    expect(use.inputTokens > 0).toBe(usesTokens);
    expect(await isFailing()).toBe(true);

    server.script = () => FINE;
    await ask(models.app);
    expect(await isFailing()).toBe(false);
  });

  test.for([true, 'ends'] as const)('a stream that is cut (%s) ends in an error', async (how) => {
    const server = await connect();
    server.script = () => ({ stream: ['Behind ', 'the'], cut: how });
    const { read, error } = await drain(stream(models.app));
    expect(read).toEqual(['Behind ', 'the']);
    expect(error?.message).toMatch(/broke off/);
    const [use] = await uses();
    expect(use.failures).toBe(1);
    expect(use.outputTokens).toBeGreaterThan(1);
  });

  test('a stream that goes silent times out, and one that loops is cut off', async () => {
    const server = await connect();
    const hasty = await models.another({ DORMOUSE_MODEL_TIMEOUT_SECONDS: '0.3' });
    server.script = () => ({ stream: ['Behind'], cut: 'hangs' });
    expect((await drain(stream(hasty))).error?.message).toMatch(/did not answer within 0.3 s/);
    server.script = () => ({ stream: Array(30).fill('la '.repeat(4_000)), cut: 'hangs' });
    expect((await drain(stream(models.app))).error?.message).toMatch(/cut off/);
  });

  test('a reader that leaves or aborts ends the call, which counts but has not failed', async () => {
    const server = await connect();
    server.script = () => ({ stream: ['Behind'], cut: 'hangs' });
    for await (const piece of stream(models.app)) if (piece) break;

    const controller = new AbortController();
    const pieces = stream(models.app, controller.signal)[Symbol.asyncIterator]();
    await pieces.next();
    controller.abort();
    await expect(pieces.next()).rejects.toMatchObject({ name: 'AbortError' });

    expect(await uses()).toMatchObject([{ calls: 2, failures: 0 }]);
    expect(await failures()).toEqual([]);
  });

  test('a server that asks for a long wait fails the call at once', async () => {
    const server = await connect();
    server.script = () => ({
      status: 429,
      headers: { 'retry-after': '3600', 'retry-after-ms': '' },
    });
    await expect(ask(models.app)).rejects.toThrow(/answered 429; the account's rate limit/);
    expect(server.requests).toHaveLength(1);
  });

  test('a redirect is not followed', async () => {
    const server = await connect();
    const [other, path] =
      provider === 'openai'
        ? [models.claude, '/v1/messages']
        : [models.openai, '/chat/completions'];
    server.script = () => ({ status: 307, headers: { location: other.url + path } });
    await expect(ask(models.app)).rejects.toThrow(/redirect is not followed/);
    expect(other.requests).toEqual([]);
  });

  test("nothing in the SDKs' own environment variables is used", async () => {
    const server = await connect();
    const names = ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'];
    for (const maker of ['ANTHROPIC', 'OPENAI']) {
      for (const name of names) vi.stubEnv(`${maker}_${name}`, 'ambient');
      vi.stubEnv(`${maker}_CUSTOM_HEADERS`, 'x-token: ambient\nauthorization: ambient');
      vi.stubEnv(`${maker}_BASE_URL`, `${server.url}/ambient`);
    }
    await ask(models.app);
    expect(server.requests).toMatchObject([{ authorization: `Bearer ${KEY}` }]);
    expect(JSON.stringify(server.requests)).not.toContain('ambient');
  });
});
