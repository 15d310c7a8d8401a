import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { runExtraction } from '@/lib/facts/extract-pending';
import type { ExtractionInput } from '@/lib/reasoning/model/extraction/format';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { startScriptedModel, type ModelReply, type ScriptedModel } from '../support/scripted-model';
import { talkTo } from '../support/talking';

let model: ScriptedModel<ExtractionInput>;
let app: TestApp;
/** A second process on the same database, without a key. */
let keyless: TestApp;
beforeAll(async () => {
  model = await startScriptedModel();
  app = await startApp({ env: { ...NO_EMBEDDER, ...model.env } });
  keyless = await startApp({ env: NO_EMBEDDER, databaseUrl: app.databaseUrl });
});
afterAll(async () => {
  await keyless.stop();
  await app.stop();
  await model.close();
});
beforeEach(async () => {
  model.requests.length = 0;
  await app.put('/model/budget', { dailyCalls: 10_000, dailyTokens: 1e9 });
});

function claim(message: string, attribute: string, value: string, more = {}) {
  return {
    type: 'assertion',
    message,
    subject: 'bakery',
    attribute,
    value,
    content: `The bakery ${attribute} ${value}.`,
    ...{ negated: false, oneValued: false, important: false },
    ...{ validFrom: null, validTo: null, contradicts: [] },
    ...more,
  };
}

const claims = (...all: object[]): ModelReply => ({ answer: { claims: all } });

/** Does what the worker does with the scope's job, which would otherwise wait for its time. */
async function runJob(agent: string, retries = 0) {
  const { id } = await app.ctx.db.scope.findFirstOrThrow({
    where: { agentId: agent, userId: 'mira' },
  });
  await runExtraction(app.ctx, { scopeId: id, retries }, new AbortController().signal);
}

test('what the model calls a conflict leaves both alive, and goes to Review', async () => {
  const agent = await talkTo(app);
  model.script = () => claims(claim('m1', 'sells', 'rye'));
  await agent.tell('The bakery sells rye.');
  model.script = ({ known }) =>
    claims(
      claim('m1', 'sponsors', 'a chess club', { contradicts: [known[0]!.id, 'f99'] }),
      claim('m7', 'sells', 'lies'),
    );
  await agent.tell('The bakery sponsors a chess club.');
  expect(await agent.facts('all')).toMatchObject([
    { status: 'active', reasoner: 'model' },
    { status: 'active', value: 'a chess club' },
  ]);
  expect(await app.get(`${agent.path}/reviews`)).toMatchObject({ total: 1 });
});

test.each<[string, ModelReply]>([
  ['cut-off JSON', { text: '{"claims": [{"ty', stop: 'max_tokens' }],
  ['empty content', { text: '', stop: 'end_turn' }],
  ['a refusal', { text: 'No.', stop: 'refusal' }],
  ['a 500', { status: 500 }],
])('%s is a visible failure, and a retry stores the fact once', async (_, failure) => {
  const agent = await talkTo(app);
  model.script = () => failure;
  const messages = [{ role: 'user', content: 'The bakery sells rye.' }];
  const { status, body } = await app.send('POST', `${agent.path}/messages`, {
    user: 'mira',
    wait: true,
    messages,
  });
  expect(status).toBe(202);
  expect(body).toMatchObject({
    episodes: [{ status: 'active' }],
    unfinished: expect.stringContaining('failed'),
  });
  expect(body.facts).toBeUndefined();
  expect(await agent.extraction()).toMatchObject({ failed: 1, model: 0 });

  model.script = () => claims(claim('m1', 'sells', 'rye'));
  await Promise.all([runJob(agent.id, 1), runJob(agent.id, 1)]);
  expect(await agent.facts('all')).toMatchObject([{ version: 1, sources: [body.episodes[0].id] }]);
  expect(await agent.extraction()).toMatchObject({ failed: 0, model: 1 });
});

test('retries end with the bad message alone, which a person can retry', async () => {
  const agent = await talkTo(app);
  const messages = ['rye', 'poison', 'buns'].map((content) => ({ role: 'user', content }));
  await app.post(`${agent.path}/messages`, { user: 'mira', messages });
  const sold = (data: ExtractionInput) =>
    claims(...data.messages.map(({ id, text }) => claim(id, 'sells', text)));
  model.script = (data) =>
    data.messages.some(({ text }) => text === 'poison')
      ? { text: '', stop: 'refusal' }
      : sold(data);
  for (let retries = 0; retries < 8; retries++) await runJob(agent.id, retries);
  expect(await agent.values()).toEqual(['rye', 'buns']);
  expect(model.requests).toHaveLength(7);

  model.script = sold;
  expect(await app.post(`${agent.path}/extraction`, { redo: 'failed' })).toMatchObject({
    messages: 1,
  });
  await runJob(agent.id);
  expect(await agent.extraction()).toEqual({ pending: 0, failed: 0, local: 0, model: 3 });
});

test('at the budget, messages wait for the next day', async () => {
  const agent = await talkTo(app);
  app.passDays(1);
  await app.put('/model/budget', { dailyCalls: 1, dailyTokens: 1e9 });
  model.script = ({ messages }) => claims(claim('m1', 'sells', messages[0]!.text));
  await agent.tell('rye');
  expect(await agent.tell('buns')).toMatchObject({ unfinished: expect.stringMatching(/budget/i) });
  await runJob(agent.id);
  expect(await agent.extraction()).toMatchObject({ pending: 1, failed: 0 });
  app.passDays(1);
  await runJob(agent.id);
  expect(await agent.values()).toEqual(['rye', 'buns']);
});

test('relearning shows its cost first, replaces what local rules drew, and keeps corrections', async () => {
  const agent = await talkTo(keyless);
  for (const ware of ['rye', 'buns', 'scones']) await agent.tell(`The bakery sells ${ware}.`);
  const [, buns, scones] = await agent.facts();
  await app.patch(`/memories/${buns!.id}`, { value: 'bagels' });
  await app.delete(`/memories/${scones!.id}`);
  const redo = (target: TestApp, preview?: boolean) =>
    target.send('POST', `${agent.path}/extraction`, { redo: 'local', preview });
  expect((await redo(keyless)).status).toBe(409);
  expect((await redo(app, true)).body).toMatchObject({ messages: 3, estimate: { calls: 1 } });
  expect(await agent.extraction()).toMatchObject({ pending: 0 });

  await redo(app);
  model.script = ({ messages }) =>
    claims(
      ...messages.map(({ id, text }) => claim(id, 'offers', text.split(' ').at(-1)!.slice(0, -1))),
    );
  await runJob(agent.id);
  expect((await agent.facts()).map(({ content }) => content)).toEqual([
    'The bakery offers rye.',
    'The bakery sells bagels.',
  ]);
});

test('a model cannot have something forgotten that the user did not name', async () => {
  const agent = await talkTo(app);
  model.script = () => claims(claim('m1', 'keeps', 'a canoe', { important: true }));
  await agent.tell('The bakery keeps a canoe.');
  model.script = ({ known }) =>
    claims({
      type: 'forgetting',
      message: 'm1',
      about: 'where the kayak is',
      facts: [known[0]!.id],
    });
  expect(await agent.tell('Forget where the kayak is.')).toMatchObject({
    forgotten: [],
    unsureToForget: { length: 1 },
  });
  expect(await agent.facts()).toHaveLength(1);
});
