import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import type { ExtractionInput } from '@/lib/reasoning/model/extraction/format';
import type { TestApp } from '../support/app';
import { startModels, type Models } from '../support/models';
import { aFactEach } from '../support/scripted-claims';

let models: Models<ExtractionInput>;
let app: TestApp;
beforeAll(async () => {
  models = await startModels();
  app = models.app;
});
beforeEach(async () => {
  await models.reset();
  await models.connect('anthropic');
});
afterEach(() => app.stopWorker());
afterAll(() => models.stop());

async function agentNamed(name: string) {
  const path = `/agents/${name}`;
  await app.put(path, { settings: { autoSleep: false } });
  return {
    path,
    say: (content: string) =>
      app.post(`${path}/messages`, {
        user: 'ida',
        wait: true,
        messages: [{ role: 'user', content }],
      }),
    list: async (kind: string) => (await app.get(`${path}/memories?kind=${kind}`)).items,
    reaches: (counts: object) =>
      expect.poll(() => app.get(`${path}/extraction`), { timeout: 20_000 }).toMatchObject(counts),
  };
}

test.for([
  ['cut-off', { text: '{"claims": [', stop: 'max_tokens' }, /cut off/],
  ['empty', { text: '', stop: 'end_turn' }, /empty/],
  ['refusal', { text: '', stop: 'refusal' }, /refused/],
  ['outage', { status: 500 }, /500/],
] as const)(
  'a failure (%s) is visible, the episode is kept, and a retry stores the fact once',
  async ([name, reply, cause]) => {
    const agent = await agentNamed(name);
    models.claude.script = () => reply;
    const stored = await agent.say('I keep bees.');
    expect(stored.unfinished).toMatch(cause);
    expect(stored.facts).toBeUndefined();
    await agent.reaches({ failed: 1, model: 0 });
    expect((await app.get('/model/failures')).items).toMatchObject([{ agent: name }]);

    models.claude.script = aFactEach;
    await app.post(`${agent.path}/extraction`, { redo: 'failed' });
    await app.startWorker();
    await agent.reaches({ failed: 0, pending: 0, model: 1 });
    const [episode] = await agent.list('episode');
    expect(await agent.list('fact')).toMatchObject([{ sources: [episode.id], reasoner: 'model' }]);
  },
);

test('at the budget messages wait, and raising it lets them go on at once', async () => {
  const agent = await agentNamed('thrifty');
  await app.put('/model/budget', { dailyCalls: 1, dailyTokens: 1_000_000 });
  models.claude.script = aFactEach;
  await agent.say('I keep bees.');
  expect((await agent.say('I restore clocks.')).unfinished).toMatch(/budget is used up/);
  await agent.reaches({ pending: 1, failed: 0, model: 1 });
  expect(models.claude.requests).toHaveLength(1);

  await app.startWorker();
  await app.put('/model/budget', { dailyCalls: 5, dailyTokens: 1_000_000 });
  await agent.reaches({ pending: 0, model: 2 });
  expect(models.claude.requests).toHaveLength(2);
});

test('a sleep with nothing new makes no call', async () => {
  const agent = await agentNamed('rested');
  await app.startWorker();
  models.claude.script = () => 'hang';
  expect(await app.post(`${agent.path}/sleeps`, { wait: true })).toMatchObject({ status: 'done' });
  expect(models.claude.requests).toEqual([]);
});
