import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { relationTypeSchema } from '@/lib/core/schemas/relation';
import type { ConsolidationInput } from '@/lib/reasoning/model/consolidation/format';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { startScriptedModel, type ScriptedModel } from '../support/scripted-model';
import { FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

let app: TestApp;
let model: ScriptedModel<ConsolidationInput>;
beforeAll(async () => {
  model = await startScriptedModel();
  app = await startApp({ env: { ...NO_EMBEDDER, ...model.env }, worker: true });
});
beforeEach(() => {
  model.requests.length = 0;
});
afterAll(async () => {
  await app.stop();
  await model.close();
});

/** It stores no messages, so that the model is called by sleep alone. */
async function learner(name: string) {
  const agent = await sleeper(app, name);
  const add = (content: string, more: object = {}): Promise<Memory> =>
    app.post(`${agent.path}/memories`, { content, ...more });
  return {
    ...agent,
    add,
    async addAll(texts: string[]) {
      const added: Memory[] = [];
      for (const text of texts) added.push(await add(text, { kind: 'episode' }));
      return added;
    },
    async sleepOn(answer: (data: ConsolidationInput) => object) {
      model.script = (data) => ({ answer: { concepts: [], relations: [], ...answer(data) } });
      expect((await agent.sleep()).error).toBeNull();
    },
    async read(id: string): Promise<Memory> {
      await agent.rebuilt();
      return app.get(`/memories/${id}`);
    },
  };
}

function concept(id: string, label: string, sources: string[], more: object = {}) {
  const wording = { summary: `${label}.`, conditions: [], exceptions: [], confidence: 0.8 };
  return { id, label, sources, topic: 'Life', ...wording, ...more };
}

const TWO = [
  concept('n1', 'Clay', ['m1', 'm2', 'm3']),
  concept('n2', 'Trucks', ['m4', 'm5', 'm6']),
];
const link = (source: string, type: string, target: string) => ({
  source,
  type,
  target,
  strength: 0.9,
  reason: 'So it seems.',
});

test('a schema rests on concepts, outlasts their refinement, and falls with one', async () => {
  const agent = await learner('schema');
  await agent.addAll([...POTTERY, ...FORKLIFT]);
  const summary = 'Works by hand, whatever the job.';
  await agent.sleepOn(() => ({
    concepts: TWO,
    schemas: [concept('s1', 'Hands on', ['n1', 'n2'], { summary }), concept('s2', 'Thin', ['n1'])],
  }));
  const [schema, ...others] = await agent.list('kind=schema');
  expect(others).toEqual([]);
  const concepts = await agent.concepts();
  expect(schema!.sources.toSorted()).toEqual(concepts.map(({ id }) => id).sort());

  await agent.addAll(['The kiln is hot.']);
  await agent.sleepOn(({ concepts: shown }) => {
    const { id } = shown.find(({ label }) => label === 'Clay')!;
    return { concepts: [concept(id, 'Clay', ['m1'], { summary: 'Clay, and firing it.' })] };
  });
  expect(await agent.read(schema!.id)).toMatchObject({ content: summary, version: 1 });
  await app.delete(`/memories/${concepts[0]!.id}`);
  expect((await agent.read(schema!.id)).status).toBe('superseded');
});

test.for(relationTypeSchema.options)('it can say that one concept %s another', async (type) => {
  const agent = await learner(`link-${type}`);
  await agent.addAll([...POTTERY, ...FORKLIFT]);
  await agent.sleepOn(() => ({ concepts: TWO, relations: [link('n1', type, 'n2')] }));
  expect((await agent.graph()).edges).toMatchObject([{ type }]);
  const isConflict = type === 'contradicts';
  expect((await app.get(`${agent.path}/reviews?type=conflict`)).total).toBe(Number(isConflict));
  const confidence = isConflict ? 0.6 : 0.8;
  expect(await agent.concepts()).toMatchObject([{ confidence }, { confidence }]);
});

test('two facts that it calls a conflict both stay, and wait in Review', async () => {
  const agent = await learner('bakery');
  await agent.add('The bakery sells rye.');
  await agent.add('The bakery sponsors a chess club.');
  await agent.sleepOn(() => ({ relations: [link('m1', 'contradicts', 'm2')] }));
  expect(await agent.list('kind=fact')).toHaveLength(2);
  expect((await app.get(`${agent.path}/reviews?type=conflict`)).total).toBe(1);
});

test('a fact and its message are one source, even when it cites both', async () => {
  const agent = await learner('twice');
  for (const { id, content } of await agent.addAll(FORKLIFT.slice(0, 2))) {
    await agent.add(`So: ${content}`, { sources: [id] });
  }
  await agent.sleepOn(() => ({ concepts: [concept('n1', 'Trucks', ['m1', 'm2', 'm3', 'm4'])] }));
  expect(await agent.concepts()).toEqual([]);
});

test('it retires only what it was shown and nobody has made important', async () => {
  const agent = await learner('retire');
  const idle = await agent.add('Testing, testing.');
  await agent.add('The code is 4471.', { pinned: true });
  await agent.add('Ana has asthma.', { importance: 1 });
  const foreign = await (await learner('bystander')).add('Not yours.');
  const ids = ['m1', 'm2', 'm3', foreign.id];
  await agent.sleepOn(() => ({ retire: ids.map((id) => ({ id, reason: 'Test input.' })) }));
  expect(await agent.list('status=archived')).toMatchObject([{ id: idle.id }]);
  expect((await app.get(`/memories/${foreign.id}`)).status).toBe('active');
});

test('it words a procedure, and rewrites it after a failure', async () => {
  const agent = await learner('procedure');
  await agent.addAll(['Backups? Stop the writer and copy the folder, that is all.']);
  const method = { title: 'How to back up', trigger: 'When a backup is due', sources: ['m1'] };
  const steps = ['Stop the writer', 'Copy the folder'];
  await agent.sleepOn(() => ({ procedures: [{ ...method, id: 'q1', steps }] }));
  const [procedure] = await agent.list('kind=procedure');

  const recall = await app.post(`${agent.path}/recall`, { query: 'backup due' });
  const feedback = {
    used: [procedure!.id],
    outcome: 'failure',
    note: 'The Zanzibar disk was full.',
  };
  await app.post(`/recalls/${recall.id}/feedback`, feedback);
  const revised = ['Free the Zanzibar disk', ...steps];
  await agent.sleepOn(({ newMemories: [failure] }) => ({
    procedures: [{ ...method, id: failure!.cites![0], steps: revised }],
  }));
  expect(model.requests.at(-1)!.data.procedures).toMatchObject([{ steps, failures: 1 }]);
  expect((await agent.read(procedure!.id)).steps).toEqual(revised);

  const [note] = await agent.list(`derivedFrom=${procedure!.id}`);
  await app.delete(`/memories/${note!.id}`);
  expect(await agent.read(procedure!.id)).toMatchObject({ status: 'active', steps });
});
