import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import type { TestApp } from '../support/app';
import { ask, FINE, KEY, startModels, type Models } from '../support/models';
import { startScriptedModel } from '../support/scripted-model';
import { startScriptedOpenAi } from '../support/scripted-openai';

let models: Models;
let app: TestApp;
beforeAll(async () => {
  models = await startModels();
  app = models.app;
});
beforeEach(() => models.reset());
afterAll(() => models.stop());

const save = (body: object) => app.send('PUT', '/model/connection', body);
const kindIn = async ({ ctx }: TestApp, localOnly?: boolean) =>
  (await chooseReasoner({ ...ctx, localOnly }, { agent: 'a' })).kind;

test('a connection is tested, applies to every process at once, and can be removed', async () => {
  const other = await models.another();
  expect(await other.get('/status')).toMatchObject({ reasoner: 'local', model: null });
  expect((await app.send('POST', '/model/test')).status).toBe(409);

  const { body } = await save(models.bodies.anthropic);
  expect(body).toMatchObject({
    connection: { source: 'saved', hasKey: true, problem: null },
    test: { model: 'claude-haiku-5-5' },
  });
  expect(models.claude.requests).toHaveLength(1);
  expect([await kindIn(other), await kindIn(other, true)]).toEqual(['model', 'local']);
  expect(await other.get('/status')).toMatchObject({
    reasoner: 'model',
    model: { name: 'claude-sonnet-5-6', budgetSpent: false, failing: false },
  });
  expect(await ask(other)).toEqual({ ok: true });

  await app.delete('/model/connection');
  expect(await kindIn(other)).toBe('local');
  await expect(ask(other)).rejects.toThrow(/disconnected/);
  expect(await app.ctx.db.modelSettings.findFirst()).toMatchObject({ sealedKey: null });
});

test('the key is in no reply and no row, and its secret is in a private file', async () => {
  const replies = [(await save(models.bodies.anthropic)).body];
  for (const path of ['/model', '/model/usage', '/model/failures', '/status']) {
    replies.push(await app.get(path));
  }
  const row = await app.ctx.db.modelSettings.findFirstOrThrow();
  const file = join(models.home, 'secret.key');
  const stored = JSON.stringify([row, Buffer.from(row.sealedKey!, 'base64').toString('latin1')]);
  expect(JSON.stringify(replies) + stored).not.toMatch(/sk-a-key|stay-secret/);
  expect(JSON.stringify(replies)).not.toContain(row.sealedKey);
  expect(stored).not.toContain(await readFile(file, 'utf8'));
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(models.home)).toEqual(['secret.key']);
});

test('a connection that fails its test leaves the old one working', async () => {
  await models.connect('anthropic');
  models.openai.script = () => ({ status: 401 });
  expect(await save(models.bodies.openai)).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringMatching(/needs a key. Nothing was saved/) } },
  });
  const closed = await startScriptedOpenAi();
  await closed.close();
  const refused = await save({ ...models.bodies.openai, url: closed.url });
  expect(refused.body.error.message).toMatch(/could not be reached \(ECONNREFUSED\)/);
  expect((await app.get('/status')).model).toMatchObject({
    name: 'claude-sonnet-5-6',
    failing: false,
  });
});

test('a saved key is kept for the same address, and goes to no other', async () => {
  const { key, ...keyless } = models.bodies.anthropic;
  const claude = await models.connect('anthropic');
  await save({ ...keyless, url: `${claude.url}/v1/`, lightModel: 'other' });
  expect(claude.requests).toMatchObject([
    { authorization: `Bearer ${key}`, body: { model: 'other' } },
  ]);

  const elsewhere = await startScriptedModel();
  elsewhere.script = () => FINE;
  expect((await save({ ...keyless, url: elsewhere.url })).body.error.message).toMatch(/^key: /);
  const { connection } = await app.ctx.db.modelSettings.findFirstOrThrow();
  await app.ctx.db.modelSettings.updateMany({
    data: { connection: connection!.replace(claude.url, elsewhere.url) },
  });
  await expect(ask(app)).rejects.toThrow(/cannot be decrypted/);
  await elsewhere.close();
  expect(elsewhere.requests).toEqual([]);

  await save(models.bodies.openai);
  expect(models.openai.requests).toMatchObject([{ authorization: undefined }]);
});

test('a process without the secret says so, and works once it is given it', async () => {
  await models.connect('anthropic');
  const DORMOUSE_HOME = join(models.home, 'another-machine');
  for (const env of [{ DORMOUSE_HOME }, { DORMOUSE_SECRET_KEY: 'ab'.repeat(32) }]) {
    const stranger = await models.another(env);
    await expect(ask(stranger)).rejects.toThrow(/DORMOUSE_SECRET_KEY/);
    expect((await stranger.get('/model')).connection.problem).toMatch(/cannot be decrypted/);
  }
  expect((await app.get('/model/failures')).items[0].cause).toMatch(/cannot be decrypted/);
  expect((await app.get('/model/usage')).today.calls).toBe(0);

  const DORMOUSE_SECRET_KEY = await readFile(join(models.home, 'secret.key'), 'utf8');
  const informed = await models.another({ DORMOUSE_HOME, DORMOUSE_SECRET_KEY });
  expect(await ask(informed)).toEqual({ ok: true });
});

test("the environment's key applies while none is saved, and is never copied", async () => {
  const other = await models.another({ ...models.claude.env, DORMOUSE_LIGHT_MODEL: 'chosen' });
  const applies = async () => (await other.get('/model')).connection.source;
  expect(await applies()).toBe('environment');
  expect(await other.post('/model/test')).toMatchObject({ model: 'chosen' });
  const keyless = { ...models.bodies.anthropic, key: undefined };
  expect((await other.send('PUT', '/model/connection', keyless)).status).toBe(400);

  await other.put('/model/connection', models.bodies.openai);
  expect(await applies()).toBe('saved');
  expect(models.openai.requests).toMatchObject([{ authorization: undefined }]);
  await other.delete('/model/connection');
  expect(await applies()).toBe('environment');
});

test.for([
  [() => ({ url: 'not an address' }), /^url: /],
  [(url: string) => ({ url: url.replace('//', '//me:secret@') }), /^url: .*password/],
  [(url: string) => ({ url: `${url}?key=secret` }), /^url: .*query/],
  [() => ({ key: `${KEY}\nsecret` }), /^key: /],
  [() => ({ lightModel: undefined, strongModel: undefined }), /^strongModel: /],
  [() => ({ price: { input: -1, output: 0 } }), /^price.input: /],
] as const)(
  'bad input is refused without a call, and not repeated (%#)',
  async ([change, error]) => {
    const reply = await save({ ...models.bodies.openai, ...change(models.openai.url) });
    expect(reply.status).toBe(400);
    expect(reply.body.error.message).toMatch(error);
    expect(reply.body.error.message).not.toContain('secret');
    expect(models.openai.requests).toEqual([]);
  },
);

test.for([{ role: 'curator' }, { role: 'admin', agent: 'a' }])(
  'a key of %o can only ask for an estimate',
  async (grant) => {
    const { send } = app.as((await app.post('/keys', { name: 'k', ...grant })).key);
    const replies = await Promise.all([
      send('GET', '/model'),
      send('GET', '/model/usage'),
      send('GET', '/model/failures'),
      send('PUT', '/model/connection', models.bodies.openai),
      send('DELETE', '/model/connection'),
      send('POST', '/model/test'),
      send('PUT', '/model/budget', { dailyCalls: 1, dailyTokens: 1 }),
    ]);
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403]));
    expect((await send('POST', '/model/estimate', { messages: 1, chars: 1 })).status).toBe(200);
  },
);
