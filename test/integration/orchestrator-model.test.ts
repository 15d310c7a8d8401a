import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { tendRuns } from '@/lib/orchestrator/tend-runs';
import type { Desk, Overview, Step, StoppedTask } from '@/lib/reasoning/working';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { BRIEF, execute, hire } from '../support/orchestrator';
import { passMinutes } from '../support/runs';
import { startScriptedModel, type ModelReply, type ScriptedModel } from '../support/scripted-model';

type Asked = Desk | (Overview & { stopped?: StoppedTask }) | { piece: { heading: string } };

let model: ScriptedModel<Asked>;
let app: TestApp;
let agents: string[];
beforeAll(async () => {
  model = await startScriptedModel();
  app = await startApp({ env: { ...NO_EMBEDDER, ...model.env } });
  model.usage = { input: 100, output: 10 };
  agents = await hire(app, 'team');
});
afterAll(async () => {
  await app.stop();
  await model.close();
});
const allow = (dailyCalls: number) => app.put('/model/budget', { dailyCalls, dailyTokens: 1e9 });
beforeEach(async () => {
  await app.ctx.db.run.deleteMany();
  model.requests.length = 0;
  await allow(10_000);
});

const planned = (key: string, title: string, fields = {}) => ({
  ...{ key, title, description: '', parent: null, dependsOn: [], pieces: [] },
  ...fields,
});
const step = (tool: Step['tool'], fields: Partial<Step> = {}): ModelReply => ({
  answer: { tool, argument: '', text: '', note: tool, progress: 0.5, lessons: [], ...fields },
});
const finish = (text = 'Done.') => step('finish', { argument: 'result.md', text });
const stepsOf = ({ history }: Desk) => history.filter(({ role }) => role === 'tool').length;
const desks = () => model.requests.flatMap(({ data }) => ('task' in data ? data : []));
const ONE = [{ key: 'a', title: 'Price the rye flour' }];

function script(work: (desk: Desk) => ModelReply | Promise<ModelReply>, plan: object[] = []) {
  model.script = (data) => {
    if ('task' in data) return work(data);
    if ('piece' in data) return { answer: { points: [`About ${data.piece.heading}.`] } };
    return { answer: { tasks: plan } };
  };
}

test('digests, plans from the summary, and works side by side with tools', async () => {
  script(
    async (desk) => {
      // Neither of the first two tasks is answered until both have asked.
      await vi.waitUntil(() => desks().length >= 2, 20_000);
      const { task, memories, artifacts, pointers, history } = desk;
      const steps =
        task.title === 'Decide'
          ? [step('read_artifact', { argument: artifacts[0]!.name }), finish(history[1]?.content)]
          : [
              step('read_input', { argument: `${pointers[0]!.number}` }),
              step('recall', { argument: task.title }),
              step('finish', {
                argument: 'notes.md',
                text: `It is known [${memories.find(({ text }) => /62|90/.test(text))?.number}][77].`,
                lessons: ['Ask early.'],
              }),
            ];
      return steps[stepsOf(desk)]!;
    },
    [
      planned('flour', 'Price of rye flour', { pieces: [2, 99] }),
      planned('oven', 'Loaves an oven bakes', { pieces: [3] }),
      planned('decide', 'Decide', { dependsOn: ['flour', 'oven'] }),
    ],
  );
  const run = await execute(app, { agents, input: BRIEF });
  const state = await run.settle();
  expect(state).toMatchObject({ status: 'done', orchestrator: { reasoner: 'model' } });
  expect(state.tasks[0]).toMatchObject({ agent: agents[0], pieces: [2], tokens: 330 });

  const digest = model.requests.find(({ data }) => 'piece' in data)!;
  const plan = model.requests.find(({ data }) => 'summary' in data)!;
  expect(digest.body.model).not.toBe(plan.body.model);
  expect(JSON.stringify(plan.data)).toContain('About Flour.');
  expect(JSON.stringify(plan.data)).not.toContain('400 kilos');
  const last = desks().findLast(({ task }) => task.title.includes('flour'))!;
  expect(last.agent.persona).toBe('You are the buyer.');
  expect(last.history[1]!.content).toContain('400 kilos');
  const { citations } = await run.result('decide');
  expect(citations.map(({ memory }) => memory.content)).toEqual([expect.stringContaining('62')]);
  expect((await app.get(`/agents/${agents[0]}/memories?tag=lesson`)).total).toBe(1);
});

test('stops a slow task, keeps its partial result, and splits it no more than twice', async () => {
  script(
    (desk) =>
      desk.stopping
        ? step('write', { text: 'Half of it.' })
        : step('write', { argument: 'draft.md', text: 'rye '.repeat(6_000), progress: 0.05 }),
    [planned('rest', 'The rest')],
  );
  const run = await execute(app, { agents, tasks: ONE, contextTokens: 20_000 });
  const state = await run.settle();
  expect(state.tasks.map(({ key }) => key)).toEqual(['a', 'a/rest', 'a/rest/rest']);
  expect(state.status).toBe('failed');
  expect((await run.result('a')).content).toBe('Half of it.');
  expect(desks()[2]!.artifacts.at(-1)).toMatchObject({ name: 'partial.md', partial: true });
  expect(await run.log()).toMatch(/not split[^]*Too slow to finish/);

  script(() => finish());
  await run.order('a', 'retry');
  expect((await run.settle()).status).toBe('done');
});

test('a task that asks waits for its answer, however long', async () => {
  script(({ history }) => {
    const answer = history.find(({ role }) => role === 'user');
    return answer ? finish(answer.content) : step('ask', { argument: 'Which mill?' });
  });
  const run = await execute(app, { agents, tasks: ONE });
  await run.settle();
  passMinutes(app, 90);
  const waiting = await run.settle();
  expect(waiting.tasks).toMatchObject([{ status: 'blocked', question: 'Which mill?' }]);
  expect(desks()).toHaveLength(1);
  await run.order('a', 'answer', { answer: 'Holm.' });
  expect((await run.settle()).status).toBe('done');
  expect((await run.result('a')).content).toContain('Holm.');
});

test('a failed call and a bad plan are shown, and can be tried again', async () => {
  model.script = () => ({ status: 400 });
  const run = await execute(app, { agents });
  expect((await run.settle()).orchestrator.hold.text).toContain('answered 400');
  script(() => finish(), [planned('a', 'A', { dependsOn: ['a'] })]);
  await app.post(`/runs/${run.id}/resume`);
  expect((await run.settle()).orchestrator.hold.text).toContain('cycle');

  script(() => ({ status: 400 }), [planned('a', 'A')]);
  await app.post(`/runs/${run.id}/resume`);
  expect(await run.settle()).toMatchObject({
    orchestrator: { hold: null },
    tasks: [{ status: 'failed', note: expect.stringContaining('answered 400') }],
  });
  script(() => finish());
  await run.order('a', 'retry');
  expect((await run.settle()).status).toBe('done');
});

test('at the budget work waits and says so, and goes on when it is raised', async () => {
  script((desk) => (stepsOf(desk) === 0 ? step('report') : finish()));
  await allow((await app.get('/model/usage')).today.calls + 1);
  const run = await execute(app, { agents, tasks: ONE });
  expect(await run.settle()).toMatchObject({
    orchestrator: { hold: { cause: 'budget' } },
    tasks: [{ status: 'running' }],
  });
  await allow(10_000);
  passMinutes(app, 1);
  await tendRuns(app.ctx);
  expect(await run.settle()).toMatchObject({ status: 'done', orchestrator: { hold: null } });
  expect(desks()).toHaveLength(2);
});

test('a step that was under way when a memory was erased is thrown away', async () => {
  const content = 'The miller Quirin hides rye flour in Zwolle.';
  const { id } = await app.post(`/agents/${agents[0]}/memories`, { content });
  script(async (desk) => {
    if (stepsOf(desk) === 0) return step('recall', { argument: 'miller hides flour' });
    if (!desk.memories.some(({ text }) => text === content)) return finish();
    await app.delete(`/memories/${id}?erase=true`);
    return finish('There is a cache in the Netherlands.');
  });
  const run = await execute(app, { agents: [agents[0]], tasks: ONE });
  await run.settle();
  expect((await run.result('a')).content).toBe('Done.');
});

test('another worker goes on from the step at which one was cut off', async () => {
  const tasks = [...ONE, { key: 'b', title: 'Second', dependsOn: ['a'] }];
  const work = (desk: Desk) => (stepsOf(desk) === 0 ? step('report') : finish());
  script((desk) => (desk.task.title === 'Second' && stepsOf(desk) === 1 ? 'hang' : work(desk)));
  const run = await execute(app, { agents, tasks });
  await app.startWorker();
  await vi.waitFor(() => expect(desks()).toHaveLength(4), 30_000);
  await app.stopWorker();
  script(work);
  await app.startWorker();
  await vi.waitFor(async () => expect((await run.read()).status).toBe('done'), 30_000);
  await app.stopWorker();
  const asked = desks().map((desk) => `${desk.task.title[0]}${stepsOf(desk)}`);
  expect(asked).toEqual(['P0', 'P1', 'S0', 'S1', 'S1']);
});
