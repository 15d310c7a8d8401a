import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import type { Demo } from '@/lib/core/schemas/demo';
import type { Memory } from '@/lib/core/schemas/memory';
import { settleDemo } from '@/lib/demo/load-demo';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { NEVER } from '../support/models';
import { startScriptedModel, type ScriptedModel } from '../support/scripted-model';

const LOAD_MS = 400_000;

const idsOf = ({ items }: { items: { id: string }[] }) => items.map(({ id }) => id);

/** Runs the job, and does something once the load has got so far. */
async function during(app: TestApp, progress: number, act: () => unknown, signal = NEVER) {
  const job = settleDemo(app.ctx, signal).catch((error: unknown) => error);
  await expect
    .poll(async () => (await app.get('/demo')).progress, { timeout: LOAD_MS })
    .toBeGreaterThan(progress);
  await act();
  return job;
}

describe('a loaded demo', () => {
  let model: ScriptedModel<unknown>;
  /** It has a model connected, and runs the worker. */
  let paid: TestApp;
  /** Another process on the same database, with no model. */
  let app: TestApp;
  let demo: Demo;
  let mine: Memory;
  let myRun: { id: string };

  const memories = async (agent: string, query: string): Promise<Memory[]> =>
    (await app.get(`/agents/${agent}/memories?limit=500&${query}`)).items;

  beforeAll(async () => {
    model = await startScriptedModel();
    paid = await startApp({ env: model.env });
    app = await startApp({ databaseUrl: paid.databaseUrl });
    await app.put('/agents/demo-planner', { name: 'Mine', settings: { autoSleep: false } });
    mine = await app.post('/agents/demo-planner/memories', { content: 'The gate code is 4417.' });
    myRun = await app.post('/runs', { goal: 'Paint the gate' });

    expect((await paid.send('POST', '/demo', {})).status).toBe(202);
    await paid.startWorker();
    await vi.waitUntil(async () => (demo = await app.get('/demo')).status !== 'loading', {
      timeout: LOAD_MS,
      interval: 500,
    });
  }, LOAD_MS);
  afterAll(async () => {
    await app.stop();
    await paid.stop();
    await model.close();
  });

  test('takes no id that is in use, and is not loaded twice', async () => {
    expect(demo).toMatchObject({ status: 'ready', progress: 1, detail: null });
    expect(demo.agents.map(({ id }) => id)).toEqual([
      'demo-assistant',
      'demo-buyer',
      'demo-planner-2',
      'demo-engineer',
    ]);
    expect(await app.get('/agents/demo-planner')).toMatchObject({ name: 'Mine', memories: 1 });
    expect(await app.send('POST', '/demo', {})).toMatchObject({ status: 200, body: demo });
  });

  test('has every kind and status, a fact that changed twice, and a correction', async () => {
    const all = await memories('demo-assistant', 'status=all&user=maya');
    expect(new Set(all.map(({ kind }) => kind)).size).toBe(6);
    expect(new Set(all.map(({ status }) => status)).size).toBe(4);
    const budgets = all.filter(({ kind, content }) => kind === 'fact' && /budget/.test(content));
    expect(budgets.map(({ status }) => status)).toEqual(['active', 'superseded', 'superseded']);
    expect(all.find(({ corrected, status }) => corrected && status === 'active')).toMatchObject({
      value: 'fire safe',
    });
    expect(all.every(({ at }) => new Date(at) < new Date())).toBe(true);
  });

  test('gives each agent concepts, relations, sleeps and recalls', async () => {
    for (const { id } of demo.agents) {
      const { nodes, edges } = await app.get(`/agents/${id}/graph`);
      expect(nodes.length, id).toBeGreaterThan(4);
      expect(edges.length, id).toBeGreaterThan(1);
      const sleeps: { status: string }[] = (await app.get(`/agents/${id}/sleeps`)).items;
      expect(sleeps.filter(({ status }) => status === 'done').length, id).toBeGreaterThan(1);
      expect((await app.get(`/agents/${id}/recalls`)).items.length, id).toBeGreaterThan(9);
      expect((await app.get(`/agents/${id}`)).settings.autoSleep).toBe(true);
    }
  });

  test('has a course that goes better once its wrong answers are explained', async () => {
    const [{ id }] = (await app.get('/agents/demo-planner-2/courses')).items;
    const { rounds } = await app.get(`/courses/${id}`);
    const [first, second, third] = rounds.map(({ correct }) => correct);
    expect(second).toBeGreaterThan(first);
    expect(third).toBeGreaterThan(second);
  });

  test('leaves a person something to do', async () => {
    for (const id of ['demo-assistant', 'demo-buyer']) {
      expect((await app.get(`/agents/${id}/reviews?type=conflict`)).items).not.toEqual([]);
    }
    expect((await app.get('/agents/demo-assistant/reviews')).total).toBeGreaterThan(1);
    const { items } = await app.get('/overview');
    expect(idsOf({ items: items.filter(({ recalls }) => recalls.neverReportsUse) })).toEqual([
      'demo-engineer',
    ]);
    expect((await app.get('/runs?agent=demo-buyer')).items).toMatchObject([
      { status: 'running', counts: { blocked: 1, running: 0 } },
      { status: 'done' },
      { status: 'done' },
    ]);
  });

  test('answers each question that it suggests, with a citation and no model', async () => {
    const ANSWERS: Record<string, RegExp> = {
      'maya: What do you know about me?': /You live in Bristol[^]*allergic to walnuts/,
      'maya: What was the exhibition budget before?': /32,000[^]*40,000[^]*45,000/,
      'maya: How do I bake sourdough bread?': /1\. Feed the starter/,
      'maya: Where is my passport?': /^Your passport is in the fire safe/,
      'maya: Where are you unsure?': /does not serve breakfast/,
      'tom: What do you know about me?': /You live in York/,
      'tom: Where did I live before?': /Leeds[^]*York/,
      'tom: When does the orchestra rehearse?': /^The orchestra rehearses on Mondays/,
      'What is the battery price?': /^The battery price is 395 euros\. \[\d+\]$/,
      'How do I clear a container through customs?': /1\. Get the safety certificate/,
      'What causes warranty claims?': /Welding defects cause/,
      'Where are you unsure?': /does not accept returns/,
      'What is our bottleneck?': /The paint shop is our bottleneck/,
      'What is the weekly target?': /^The weekly target is 38 bikes\. \[\d+\]$/,
      'How do I pack a bike for delivery?': /1\. Charge the battery/,
      'How do I roll back a release?': /1\. Switch on the maintenance page/,
      'What causes outages?': /Deployments cause outages/,
      'What is the hosting budget?': /^The hosting budget is 210 euros\. \[\d+\]$/,
    };
    for (const { id, questions } of demo.agents) {
      for (const { user, text } of questions) {
        const turn = await app.post(`/agents/${id}/chat`, { user: user ?? 'me', message: text });
        expect(turn.answer, text).toMatch(ANSWERS[user ? `${user}: ${text}` : text] ?? /^$/);
        expect(turn.answer, text).not.toContain('I don’t know');
        expect(turn.recalled, text).toContainEqual(expect.objectContaining({ cited: true }));
      }
    }
  }, 120_000);

  test('calls the model only for a person who chats', async () => {
    const messages = [{ role: 'user', content: 'I drive a van.' }];
    await paid.post('/agents/demo-assistant/messages', { user: 'tom', messages });
    const sleep = await paid.post('/agents/demo-assistant/sleeps', { wait: true });
    expect(sleep).toMatchObject({ status: 'done', reasoner: 'local' });
    expect((await memories('demo-assistant', 'kind=fact&user=tom'))[0]!.content).toContain('van');
    expect(model.requests).toEqual([]);

    await paid.post('/agents/demo-buyer/reflect', { question: 'What is the battery price?' });
    expect(model.requests).not.toEqual([]);
  }, 120_000);

  test('shows a limited key only its part, and lets only an admin change it', async () => {
    const withKey = async (grant: object) =>
      app.as((await app.post('/keys', { name: 'k', ...grant })).key);
    const tom = await withKey({ role: 'admin', agent: 'demo-assistant', user: 'tom' });
    const { agents }: Demo = await tom.get('/demo');
    expect(agents.map(({ id }) => id)).toEqual(['demo-assistant']);
    expect(new Set(agents[0]!.questions.map(({ user }) => user))).toEqual(new Set(['tom']));
    for (const caller of [tom, await withKey({ role: 'curator' })]) {
      expect((await caller.send('POST', '/demo', { reset: true })).status).toBe(403);
      expect((await caller.send('DELETE', '/demo')).status).toBe(403);
    }
  });

  test('is removed in one step, which spares all that is not its own', async () => {
    await app.delete('/agents/demo-engineer');
    await app.put('/agents/demo-engineer', { name: 'Also mine' });
    const tasks = [{ key: 'a', title: 'Buy paint', agent: 'demo-buyer' }];
    const shared = await app.post('/runs', { goal: 'Borrow the buyer', tasks });

    expect(await app.delete('/demo')).toMatchObject({ status: 'absent', agents: [] });
    await expect.poll(() => app.ctx.db.demo.count(), { timeout: 60_000 }).toBe(0);
    expect(idsOf(await app.get('/agents'))).toEqual(['demo-engineer', 'demo-planner']);
    expect(idsOf(await app.get('/runs'))).toEqual([shared.id, myRun.id]);
    expect(await app.ctx.db.memory.findMany({ select: { id: true } })).toEqual([{ id: mine.id }]);
  }, 120_000);
});

describe('a load that is cut short', { timeout: LOAD_MS }, () => {
  let app: TestApp;
  beforeAll(async () => {
    app = await startApp({ env: NO_EMBEDDER });
  });
  afterAll(() => app.stop());

  test('leaves nothing when the demo is removed under it', async () => {
    await app.post('/demo', {});
    await during(app, 0.03, () => app.delete('/demo'));
    await settleDemo(app.ctx, NEVER);
    expect((await app.get('/demo')).status).toBe('absent');
    expect((await app.get('/agents')).items).toEqual([]);
  });

  test('fails, and says why, when one of its agents is removed', async () => {
    await app.post('/demo', {});
    await during(app, 0.01, () => app.delete('/agents/demo-engineer'));
    expect(await app.get('/demo')).toMatchObject({
      status: 'failed',
      detail: 'One of its agents was removed while it loaded.',
    });
  });

  test('is begun again by the next worker, even one without an embedder', async () => {
    await app.post('/demo', { reset: true });
    expect((await app.get('/agents')).items).toEqual([]);
    const dying = new AbortController();
    await during(app, 0.03, () => dying.abort(), dying.signal);
    expect((await app.get('/demo')).status).toBe('loading');

    await settleDemo(app.ctx, NEVER);
    expect((await app.get('/demo')).status).toBe('ready');
    expect((await app.get('/agents')).total).toBe(4);
    const { items } = await app.get(
      '/agents/demo-assistant/memories?kind=episode&status=all&q=boiler',
    );
    expect(items).toHaveLength(1);
  });
});
