import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { ConsolidationInput } from '@/lib/reasoning/model/consolidation/format';
import { waitingIn } from '@/lib/sleep/holds/waiting-in';
import { MAX_ATTEMPTS, runSleep } from '@/lib/sleep/run-sleep';
import { startDueSleeps } from '@/lib/sleep/start-due-sleeps';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { startScriptedModel, type ModelReply, type ScriptedModel } from '../support/scripted-model';
import { eventually, FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

type Asked = Partial<ConsolidationInput> & {
  pairs?: { id: number; one: string }[];
  messages?: object[];
};

const EPISODE = { kind: 'episode' };
const NOTHING = { concepts: [], relations: [] };
const never = new AbortController().signal;

// No worker: the tests run each sleep themselves, against a scripted model.
let app: TestApp;
let model: ScriptedModel<Asked>;
beforeAll(async () => {
  model = await startScriptedModel();
  app = await startApp({ env: { ...NO_EMBEDDER, ...model.env } });
});
beforeEach(() => {
  model.requests.length = 0;
  model.script = summarising;
});
afterAll(async () => {
  await app.stop();
  await model.close();
});

/** One concept that quotes all that it was shown. */
function summarising({ newMemories = [], earlierMemories = [] }: Asked): ModelReply {
  const shown = [...newMemories, ...earlierMemories];
  const summary = shown.map(({ text }) => text).join(' ');
  const concept = {
    id: 'n1',
    label: 'Life',
    sources: shown.map(({ id }) => id),
    summary,
    topic: 'Life',
  };
  return {
    answer: {
      ...NOTHING,
      concepts: [{ ...concept, conditions: [], exceptions: [], confidence: 0.7 }],
    },
  };
}

function retiring({ newMemories = [], earlierMemories = [] }: Asked): ModelReply {
  const retire = [...newMemories, ...earlierMemories].map(({ id }) => ({
    id,
    reason: 'Out of date.',
  }));
  return { answer: { ...NOTHING, retire } };
}

describe('a model that would retire all 30 memories', () => {
  async function held(name: string) {
    const agent = await sleeper(app, name);
    const shelves = Array.from({ length: 30 }, (_, i) => ({
      content: `Shelf ${i} holds ${name}${i}`,
      pinned: i < 2,
    }));
    const facts = await agent.add(shelves, { user: 'farm' });
    model.script = retiring;
    const sleep = await agent.sleepHere();
    const [hold] = await agent.holds();
    return {
      agent,
      facts,
      sleep,
      hold: hold!,
      active: async () => (await agent.list('kind=fact')).length,
    };
  }

  test('is held, delays no later sleep, and on approval skips pins and what has changed', async () => {
    const { agent, facts, sleep, hold, active } = await held('approved');
    expect(sleep).toMatchObject({ status: 'done', changes: [], counts: { held: 28, retired: 0 } });
    expect(hold).toMatchObject({ sleep: sleep.id, user: 'farm', knowledge: 30, waiting: 28 });
    const { scopes } = await findBrowsingScopes(app.ctx, 'approved');
    expect(await app.ctx.db.hold.count({ where: waitingIn(scopes) })).toBe(1);
    expect((await app.get(`/holds/${hold.id}/entries`)).items[0].change.reason).toBe(
      'Out of date.',
    );

    await agent.add(POTTERY, { ...EPISODE, user: 'farm' });
    model.script = summarising;
    expect(await agent.sleepHere()).toMatchObject({ status: 'done', counts: { learned: 1 } });
    expect(await active()).toBe(30);

    await app.patch(`/memories/${facts[5]!.id}`, { content: 'Shelf 5 is new' });
    await app.patch(`/memories/${facts[6]!.id}`, { pinned: true });
    const approvals = await Promise.all([1, 2].map(() => app.post(`/holds/${hold.id}/approve`)));
    expect(approvals[1]).toMatchObject({ waiting: 0, applied: 26, outdated: 2 });
    expect([await active(), await agent.holds()]).toEqual([4, []]);
    expect((await app.post(`/sleeps/${sleep.id}/undo`)).counts).toMatchObject({
      retired: 26,
      undone: 26,
    });
    expect(await active()).toBe(30);
  });

  test('once turned down, does not get its way in a later sleep', async () => {
    const { agent, hold, active } = await held('rejected');
    const statuses = [];
    for (const limits of [
      { role: 'writer' },
      { role: 'curator', agent: 'rejected', user: 'farm2' },
    ]) {
      const { send } = app.as((await app.post('/keys', { name: 'k', ...limits })).key);
      statuses.push((await send('POST', `/holds/${hold.id}/approve`)).status);
    }
    expect(statuses).toEqual([403, 404]);
    await app.post(`/holds/${hold.id}/reject`);
    await agent.add(['Okay.'], { ...EPISODE, user: 'farm' });
    expect((await agent.sleepHere()).counts).toMatchObject({ held: 0, retired: 1 });
    expect(await active()).toBe(30);
  });

  test('keeps no word of an erased memory or a removed user in its hold', async () => {
    const { agent, facts } = await held('wombat');
    const stored = async () => JSON.stringify(await app.ctx.db.sleepEntry.findMany());
    expect(await stored()).toContain('wombat17');
    await app.delete(`/memories/${facts[17]!.id}?erase=true`);
    expect(await stored()).not.toContain('wombat17');
    expect(await agent.holds()).toMatchObject([{ waiting: 27 }]);
    await app.delete(`${agent.path}/users/farm`);
    expect(await stored()).not.toContain('wombat');
  });
});

describe("the model's tidying", () => {
  const agreeing = (data: Asked): ModelReply => ({
    answer: data.pairs
      ? { verdicts: data.pairs.map(({ id }) => ({ id, verdict: 'same' })) }
      : NOTHING,
  });
  const pairOf = (i: number) =>
    ['kept', 'put'].map(
      (verb) => `The spare key of warehouse ${i} is ${verb} behind the yellow cabinet`,
    );

  test('merges what it calls the same, and is never asked about what differs in a number', async () => {
    const agent = await sleeper(app, 'model-merge');
    await agent.add([...pairOf(1), pairOf(2)[0]!]);
    model.script = agreeing;
    expect(await agent.sleepHere()).toMatchObject({ counts: { merged: 1 }, usage: { calls: 2 } });
    expect(model.requests.at(-1)!.data.pairs).toHaveLength(1);
    app.passDays(1);
    await app.post(`${agent.path}/recall`, { query: 'key' });
    expect(await agent.sleepHere()).toMatchObject({ changes: [], usage: null });
  });

  test('that would merge away half of a scope is held as a whole', async () => {
    const agent = await sleeper(app, 'model-merges');
    await agent.add(Array.from({ length: 12 }, (_, i) => pairOf(i)).flat());
    model.script = agreeing;
    expect((await agent.sleepHere()).counts).toMatchObject({ merged: 0, held: 12 });
    await app.post(`/holds/${(await agent.holds())[0]!.id}/approve`);
    expect(await agent.list('')).toHaveLength(12);
  });

  test('writes a bounded summary of the overflow', async () => {
    const agent = await sleeper(app, 'model-summary', { archivalBytes: 0 });
    await agent.add(
      Array.from({ length: 12 }, (_, i) => `Day ${i} at sea.`),
      { ...EPISODE, at: '2020-01-01' },
    );
    model.script = ({ messages }) => ({
      answer: messages ? { title: 'At sea', summary: 'Waves. '.repeat(500) } : NOTHING,
    });
    await agent.sleepHere();
    const [note] = await agent.list('kind=note');
    expect(note).toMatchObject({ title: 'At sea', reasoner: 'model' });
    expect(note!.content.length).toBeLessThanOrEqual(700);
  });
});

test('an edit and an erasure made while the model is thinking stand', async () => {
  const agent = await sleeper(app, 'racing');
  const episodes = await agent.add([...POTTERY, ...FORKLIFT], EPISODE);
  model.script = async (data) => {
    await app.delete(`/memories/${episodes[2]!.id}?erase=true`);
    await app.patch(`/memories/${episodes[3]!.id}`, { content: 'The forklift is in the yard.' });
    return summarising(data);
  };
  await agent.sleepHere();
  model.script = summarising;
  await agent.sleepHere();
  expect(await agent.concepts()).toMatchObject([
    { content: expect.stringContaining('in the yard') },
  ]);
  expect(JSON.stringify(await agent.list(''))).not.toMatch(/Zanzibar|bay 6/);
});

describe('a sleep under way', () => {
  async function thinking(name: string) {
    const agent = await sleeper(app, name);
    await agent.add(POTTERY, EPISODE);
    const { id } = await app.post(`${agent.path}/sleeps`, {});
    const answers: (() => void)[] = [];
    model.script = (data) =>
      new Promise((resolve) => answers.push(() => resolve(summarising(data))));
    async function attempt() {
      const calls = answers.length;
      const ended = runSleep(app.ctx, id, never);
      await eventually(() => answers.length).toBe(calls + 1);
      return { ended };
    }
    return { agent, id, attempt, answerAll: () => answers.forEach((answer) => answer()) };
  }

  test('shows its progress, lets recall through, and stores nothing once cancelled', async () => {
    const { agent, id, attempt, answerAll } = await thinking('cancelled');
    const { ended } = await attempt();
    expect(await app.get(`/sleeps/${id}/summary`)).toMatchObject({
      phase: 'learn',
      progress: { done: 0, total: 3 },
    });
    expect((await app.post(`${agent.path}/recall`, { query: 'pottery' })).results).not.toEqual([]);
    await app.post(`/sleeps/${id}/cancel`);
    answerAll();
    await ended;
    expect(await app.get(`/sleeps/${id}`)).toMatchObject({ status: 'cancelled', changes: [] });
    expect(await agent.unlearned()).toBe(3);
  });

  test('applies once when taken over, even if the workers thought dead wake up', async () => {
    const { agent, id, attempt, answerAll } = await thinking('taken-over');
    const attempts = [await attempt(), await attempt(), await attempt()];
    answerAll();
    await Promise.all(attempts.map(({ ended }) => ended));
    expect(await app.get(`/sleeps/${id}`)).toMatchObject({
      status: 'done',
      counts: { learned: 1 },
    });
    expect(await agent.concepts()).toMatchObject([{ version: 1, instances: 3 }]);
    expect((await app.send('POST', `/sleeps/${id}/cancel`)).status).toBe(409);
  });

  test('gives up visibly when its workers keep dying, and a new sleep takes up its work', async () => {
    const { agent, id, attempt } = await thinking('killed');
    const attempts = [];
    while (attempts.length < MAX_ATTEMPTS) attempts.push(await attempt());
    await runSleep(app.ctx, id, never);
    await Promise.all(attempts.map(({ ended }) => ended));
    expect(await app.get(`/sleeps/${id}`)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('given up'),
    });
    model.script = summarising;
    expect((await agent.sleepHere()).counts.learned).toBe(1);
  });
});

test('when every call times out for a day, sleep stops at the budget, says so, and still fades', async () => {
  const own = await startApp({
    env: { ...NO_EMBEDDER, ...model.env, DORMOUSE_MODEL_TIMEOUT_SECONDS: '0.2' },
  });
  const minutes = (count: number) => own.passDays(count / (24 * 60));
  minutes(24 * 60 - ((own.ctx.now().getTime() / 60_000) % (24 * 60)) + 1);
  await own.put('/model/budget', { dailyCalls: 3, dailyTokens: 1_000_000 });
  const agent = await sleeper(own, 'budget', { autoSleep: true, sleepSchedule: '0 22 29 2 *' });
  await agent.add(POTTERY, EPISODE);
  async function live(halfHours: number) {
    for (let i = 0; i < halfHours; i++) {
      minutes(30);
      await startDueSleeps(own.ctx);
      const [latest] = await agent.sleeps();
      if (latest?.status === 'queued') await runSleep(own.ctx, latest.id, never);
    }
  }
  model.script = () => 'hang';
  await live(46);
  const [last, ...failed] = await agent.sleeps();
  expect(failed.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed']);
  expect(last).toMatchObject({
    status: 'done',
    postponed: { reason: expect.stringContaining('budget') },
  });
  await agent.add(['The gate code is 12'], { expiresAt: '2001-01-01' });
  expect(await agent.sleepHere()).toMatchObject({
    postponed: last!.postponed,
    counts: { faded: 1 },
    usage: null,
  });

  model.script = summarising;
  await live(4);
  expect((await agent.sleeps())[0]).toMatchObject({
    trigger: 'idle',
    postponed: null,
    counts: { learned: 1 },
  });
  const calls = model.requests.length;
  await agent.sleepHere();
  expect(model.requests).toHaveLength(calls);
  await own.stop();
}, 120_000);
