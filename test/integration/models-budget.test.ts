import { v7 as uuid } from 'uuid';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '@/lib/core/durations';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { usageOf } from '@/lib/reasoning/usage/usage-of';
import type { TestApp } from '../support/app';
import { ask, drain, FINE, startModels, stream, type Models } from '../support/models';

let models: Models;
let app: TestApp;
beforeAll(async () => {
  models = await startModels();
  app = models.app;
  // At noon, no test meets midnight.
  app.passDays(0.5 - ((Date.now() / DAY_MS) % 1));
});
beforeEach(async () => {
  await models.reset();
  await models.connect('anthropic');
});
afterAll(() => models.stop());

const setBudget = (budget: object) =>
  app.put('/model/budget', { dailyCalls: 1_000, dailyTokens: 1_000_000, ...budget });

/** A second process, on the same clock. */
async function another(env = {}) {
  const other = await models.another(env);
  other.passDays((app.ctx.now().getTime() - Date.now()) / DAY_MS);
  return other;
}

test('use is counted by day, agent, purpose, model and occasion', async () => {
  models.claude.usage = { input: 100, output: 20, cacheRead: 3_000, cacheWrite: 400 };
  const occasion = uuid();
  await ask(app, { payer: { agent: 'a', occasion }, purpose: 'consolidate' });
  await ask(app, { payer: { agent: 'a', occasion } });
  app.passDays(1);
  await ask(app);
  await app.post('/model/test');

  const { today, days, uses } = await app.get('/model/usage?days=3');
  expect(today).toMatchObject({ calls: 2, tokens: 7_040, budgetSpent: false });
  expect(days.map(({ calls }) => calls)).toEqual([0, 2, 2]);
  expect(uses).toMatchObject([
    { agent: 'a', purpose: 'extract', calls: 2, inputTokens: 200, cacheWriteTokens: 800 },
    { agent: null, purpose: 'test', model: 'claude-haiku-5-5', calls: 1 },
    { agent: 'a', purpose: 'consolidate', model: 'claude-sonnet-5-6', cacheReadTokens: 3_000 },
  ]);
  expect(await usageOf(app.ctx.db, [occasion, uuid()])).toEqual(
    new Map([[occasion, { calls: 2, inputTokens: 7_000, outputTokens: 40 }]]),
  );
});

test('parallel calls from two processes stop exactly at the budget', async () => {
  await setBudget({ dailyCalls: 7 });
  const other = await another();
  const results = await Promise.allSettled(
    Array.from({ length: 30 }, (_, i) => ask(i % 2 ? app : other)),
  );
  expect(models.claude.requests).toHaveLength(7);
  const refused = results.filter((result) => result.status === 'rejected');
  expect(refused.map(({ reason }) => reason instanceof BudgetSpent)).toEqual(Array(23).fill(true));
  expect(await app.get('/model/usage')).toMatchObject({
    today: { calls: 7, tokens: 14 },
    uses: [{ calls: 7, failures: 0 }],
  });
});

test('a call in flight holds its input against the budget of tokens', async () => {
  await setBudget({ dailyTokens: 10 });
  let second: unknown;
  models.claude.script = async () => {
    second = await ask(app).catch((error) => error);
    return FINE;
  };
  await ask(app);
  expect(second).toBeInstanceOf(BudgetSpent);
});

test('spent tokens stop calls until the budget is raised or the UTC day ends', async () => {
  models.claude.usage = { input: 900, output: 100 };
  await setBudget({ dailyTokens: 1_000 });
  await ask(app);
  const { model } = await app.get('/status');
  expect(model).toMatchObject({ budgetSpent: true, failing: false });
  expect(model.renewsAt).toMatch(/T00:00:00.000Z$/);
  expect((await drain(stream(app))).error).toMatchObject({ renewsAt: new Date(model.renewsAt) });

  await setBudget({ dailyTokens: 1_500 });
  await ask(app);
  await expect(ask(app)).rejects.toThrow(BudgetSpent);
  app.passDays(1);
  expect((await app.get('/status')).model.budgetSpent).toBe(false);
  await ask(app);
  expect(models.claude.requests).toHaveLength(3);
});

test('a day of time-outs stops at the budget, and says so', async () => {
  await setBudget({ dailyCalls: 3 });
  const hasty = await another({ DORMOUSE_MODEL_TIMEOUT_SECONDS: '0.05' });
  models.claude.script = () => 'hang';
  const errors: string[] = [];
  for (let hour = 0; hour < 10; hour++) {
    errors.push(await ask(hasty).then(String, ({ message }) => message));
    hasty.passDays(1 / 24);
  }
  expect(errors.slice(0, 3)).toEqual(Array(3).fill(expect.stringMatching(/did not answer/)));
  expect(errors.slice(3)).toEqual(Array(7).fill(expect.stringMatching(/budget is used up/)));
  expect(models.claude.requests.length).toBeLessThanOrEqual(3);
  const { today, uses } = await app.get('/model/usage');
  expect(uses).toMatchObject([{ calls: 3, failures: 3 }]);
  expect(today.tokens).toBeGreaterThan(0);
  expect((await app.get('/status')).model).toMatchObject({ budgetSpent: true, failing: true });
});

test("removing an agent leaves the day's budget spent", async () => {
  await setBudget({ dailyCalls: 1 });
  await app.put('/agents/gone', {});
  await ask(app, { payer: { agent: 'gone' } });
  await app.delete('/agents/gone');
  await expect(ask(app)).rejects.toThrow(BudgetSpent);
});

test('old use and old failures are dropped', async () => {
  const { db } = app.ctx;
  models.claude.script = () => ({ status: 400 });
  const fail = () => ask(app, { payer: { agent: 'a', occasion: uuid() } }).catch(() => undefined);
  await fail();
  const { id, ...failure } = await db.modelFailure.findFirstOrThrow();
  await db.modelFailure.createMany({ data: Array(250).fill(failure) });
  app.passDays(90);
  await fail();
  const counts = [db.modelDay.count(), db.modelUse.count(), db.modelOccasion.count()];
  expect(await Promise.all(counts)).toEqual([1, 1, 1]);
  expect(await db.modelFailure.count()).toBe(200);
  expect(await db.modelFailure.findUnique({ where: { id } })).toBeNull();
});

test('an estimate gives calls, days under the budget, and dollars where the price is known', async () => {
  const estimate = async (work: object = { messages: 1_000, chars: 120_000 }) =>
    (await app.post('/model/estimate', work)).estimate;
  const known = await estimate();
  expect(known).toMatchObject({ model: 'claude-haiku-5-5', calls: 50, days: 1 });
  expect(known.usd).toBeCloseTo((known.inputTokens * 0.1 + known.outputTokens * 0.5) / 1e6);
  expect(await estimate({ messages: 1, chars: 240_000 })).toMatchObject({ calls: 10 });
  expect(await estimate({ messages: 9, chars: 90, conversations: 3 })).toMatchObject({ calls: 3 });
  expect(await estimate({ messages: 0, chars: 0 })).toMatchObject({ calls: 0, usd: 0, days: 0 });

  await setBudget({ dailyCalls: 25 });
  expect((await estimate()).days).toBe(2);
  await ask(app);
  expect((await estimate()).days).toBe(3);

  await models.connect('openai');
  expect(await estimate()).toMatchObject({ model: 'small', usd: null });
  await models.connect('openai', { price: { input: 0, output: 2 } });
  expect((await estimate()).usd).toBeCloseTo((known.outputTokens * 2) / 1e6);
  await app.delete('/model/connection');
  expect(await estimate()).toBeNull();
});
