import { afterAll, beforeAll, expect, test } from 'vitest';
import { ORCHESTRATOR_AGENT } from '@/lib/core/runs/orchestration';
import { tendRuns } from '@/lib/orchestrator/tend-runs';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { BRIEF, execute, hire } from '../support/orchestrator';
import { passMinutes } from '../support/runs';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

const FLOUR = [{ key: 'flour', title: 'Find the price of rye flour' }];
const recordOf = async (agent: string) =>
  (await app.get(`/agents/${ORCHESTRATOR_AGENT}/memories?user=agent:${agent}`)).items[0];

test('plans from the outline, routes by what agents know, and writes cited briefings', async () => {
  const agents = await hire(app, 'plan');
  const run = await execute(app, { agents, input: BRIEF });
  const state = await run.settle();
  expect(state).toMatchObject({ status: 'done', tokens: 0, orchestrator: { reasoner: 'local' } });
  expect(state.tasks.slice(1, 3)).toMatchObject([
    { title: 'Flour', agent: agents[0], pieces: [2] },
    { title: 'Oven', agent: agents[1], pieces: [3] },
  ]);
  expect(state.tasks[1].contextUsed).toBeGreaterThan(0);
  expect(await run.log()).toMatch(/Routed to buyer \(fit .*2 memories on it.*over fitter/);

  const flour = await run.result('section-1');
  expect(flour.content).toContain('without a language model');
  const cheap = flour.citations.find(({ memory }) => memory.content.includes('62 cents'));
  expect(flour.content).toContain(`62 cents a kilo. [${cheap.number}]`);
  expect((await run.result('section-3')).content).toContain('I remember nothing on this matter');
  // One step is no procedure, which a later briefing would quote as knowledge.
  const { items } = await app.get(`/agents/${agents[0]}/memories?kind=episode`);
  expect(items[0].metadata.task.steps).toEqual(['Wrote a briefing from memory']);
  const summary = await run.result('summary');
  expect(new Set(summary.citations.map(({ memory }) => memory.agent))).toEqual(new Set(agents));
});

test('a rating, and a correction of its memory, decide between equals', async () => {
  const agents = [(await hire(app, 'one'))[0], (await hire(app, 'two'))[0]];
  const routed = async () => {
    const run = await execute(app, { agents, tasks: FLOUR });
    return (await run.settle()).tasks[0];
  };
  const first = await routed();
  expect(first.agent).toBe('one-buyer');
  await app.put(`/tasks/${first.id}/rating`, { rating: 'bad' });
  expect((await routed()).agent).toBe('two-buyer');
  const record = await recordOf('one-buyer');
  expect(record.content).toContain('finished 1 of 1 tasks, was rated good 0 and bad 1 times');
  await app.patch(`/memories/${record.id}`, { content: 'It finished 9 of 9, rated good 9.' });
  expect((await routed()).agent).toBe('one-buyer');

  await app.delete('/agents/one-buyer');
  await tendRuns(app.ctx);
  expect((await app.send('GET', `/memories/${record.id}`)).status).toBe(404);
  expect(await recordOf('two-buyer')).toBeDefined();
});

test('obeys pause, reassign, split and cancel, and sleeps when idle', async () => {
  const agents = await hire(app, 'obey');
  const tasks = ['a', 'b', 'c'].map((key) => ({ key, title: 'Flour', agent: agents[0] }));
  const run = await execute(app, { agents, input: BRIEF, tasks });
  while ((await run.read()).counts.running < 3) await run.turn();
  await app.post(`/runs/${run.id}/pause`);
  await run.order('a', 'reassign', { agent: agents[1] });
  await run.order('b', 'split', {});
  await run.order('c', 'cancel');
  expect(await run.settle()).toMatchObject({ status: 'paused', counts: { done: 0 } });
  passMinutes(app, 61);
  expect((await run.settle()).orchestrator).toMatchObject({ phase: 'asleep', sleeps: 1 });
  expect((await app.get(`/agents/${ORCHESTRATOR_AGENT}/sleeps`)).items[0].trigger).toBe('idle');

  await app.post(`/runs/${run.id}/resume`);
  const state = await run.settle();
  expect(state.tasks.map(({ key, status, agent }) => [key, status, agent])).toEqual([
    ['a', 'done', agents[1]],
    ['b', 'done', agents[0]],
    ['c', 'cancelled', agents[0]],
    ['b/rest', 'done', agents[0]],
  ]);
  expect(await run.log()).toContain('Resumed from its saved state');
});

test('sleeps at 70% of its context, and goes on with an empty log', async () => {
  const agents = await hire(app, 'full');
  const run = await execute(app, { agents, tasks: FLOUR, contextTokens: 20_000 });
  for (let i = 0; i < 12; i++) {
    await app.post(`/runs/${run.id}/log`, { kind: 'decision', text: 'more rye '.repeat(440) });
  }
  const state = await run.settle();
  expect(state).toMatchObject({ status: 'done', orchestrator: { sleeps: 1 } });
  expect(state.orchestrator.contextUsed).toBeLessThan(0.1);
  expect(await run.log()).toMatch(/went to sleep, at \d+% of its context/);
});

test('keeps to the limits of the key that made the run', async () => {
  const agents = await hire(app, 'keys');
  const [buyer, fitter] = agents;
  const keyFor = async (limits: object) =>
    app.as((await app.post('/keys', { name: 'k', role: 'writer', ...limits })).key);
  const refusal = async (client, body: object) =>
    (await client.send('POST', '/runs', { goal: 'g', execute: true, ...body })).status;
  const buyers = await keyFor({ agent: buyer });
  expect(await refusal(buyers, { agents })).toBe(403);
  expect(await refusal(buyers, { tasks: [{ ...FLOUR[0], agent: fitter }] })).toBe(403);
  expect(await refusal(app, { agents: ['nobody'] })).toBe(404);
  expect(await refusal(app, { agents: [ORCHESTRATOR_AGENT] })).toBe(400);
  const own = await (await execute(app, { input: BRIEF }, buyers)).settle();
  expect(new Set(own.tasks.flatMap(({ agent }) => agent ?? []))).toEqual(new Set([buyer]));

  const told = (user: string, content: string) =>
    app.post(`/agents/${buyer}/memories`, { user, content });
  await told('ana', 'Ana pays 55 cents for rye flour.');
  await told('ben', 'Ben pays 48 cents for rye flour.');
  const anas = await keyFor({ agent: buyer, user: 'ana' });
  expect(await refusal(anas, { user: 'ben' })).toBe(403);
  const run = await execute(app, { tasks: FLOUR, input: BRIEF }, anas);
  await run.settle();
  const { content } = await run.result('flour');
  expect(content).toContain('55 cents');
  expect(content).not.toContain('48 cents');
  expect((await recordOf(buyer!)).content).not.toMatch(/ana|flour/i);
  await app.delete(`/agents/${buyer}/users/ana`);
  expect(await app.ctx.db.inputPiece.count({ where: { runId: run.id } })).toBe(0);
});

test('erasing a memory reaches the input, transcripts and what others passed on', async () => {
  const agents = await hire(app, 'erase');
  const secret = 'The Holm mill sells rye flour at 62 cents a kilo.';
  const run = await execute(app, { agents, input: BRIEF.replace('## Oven', `${secret}\n\n$&`) });
  await run.settle();
  const { citations } = await run.result('section-1');
  const { memory } = citations.find((each) => each.memory.content === secret);
  await app.delete(`/memories/${memory.id}?erase=true`);
  const { db } = app.ctx;
  const stored = JSON.stringify([
    await db.inputPiece.findMany({ where: { runId: run.id } }),
    await db.runEntry.findMany({ where: { runId: run.id } }),
    await db.task.findMany({ where: { runId: run.id } }),
    await db.artifact.findMany({ where: { attempt: { task: { runId: run.id } } } }),
  ]);
  expect(stored).not.toContain('62 cents');
  expect(stored).toContain('120 loaves');
});

test('hands on the task of an agent that is removed while it works', async () => {
  const agents = await hire(app, 'gone');
  const run = await execute(app, { agents, tasks: FLOUR });
  while ((await run.read()).counts.running === 0) await run.turn();
  await app.delete(`/agents/${agents[0]}`);
  expect((await run.settle()).tasks).toMatchObject([{ status: 'done', agent: agents[1] }]);
});
