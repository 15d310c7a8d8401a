import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Graph } from '@/lib/core/schemas/graph';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER, worker: true });
});
afterAll(() => app.stop());

const add = async (agent: string, fields: object): Promise<string> =>
  (await app.post(`/agents/${agent}/memories`, fields)).id;

async function edgesOf(agent: string) {
  const { nodes, edges }: Graph = await app.get(`/agents/${agent}/graph`);
  const name = (id: string) => nodes.find((node) => node.id === id)!.label;
  return edges.map((e) => `${name(e.source)} ${e.type} ${name(e.target)} ${e.strength}`).sort();
}

test('the kept concept gains what the other had, and an undo parts them again', async () => {
  const concept = (content: string, fields: object = {}) =>
    add('both', { kind: 'concept', content, ...fields });
  const one = await add('both', { kind: 'note', content: 'One' });
  const two = await add('both', { kind: 'note', content: 'Two' });
  const kept = await concept('Rain', { sources: [one], tags: ['sky'] });
  const absorbed = await concept('Showers', {
    sources: [one, two],
    tags: ['wet'],
    pinned: true,
    importance: 0.9,
    at: '2020-01-01',
  });
  const [mud, wind] = [await concept('Mud'), await concept('Wind')];
  await concept('Weather', { kind: 'schema', sources: [absorbed] });
  for (const [source, type, target, strength] of [
    [absorbed, 'causes', mud, 1],
    [absorbed, 'implies', kept, 1],
    [absorbed, 'correlates', wind, 0.8],
    [wind, 'correlates', kept, 0.3],
  ]) {
    await app.post('/agents/both/relations', { source, type, target, strength });
  }
  const before = await edgesOf('both');

  const merged = await app.post(`/memories/${absorbed}/merge`, { into: kept });
  expect(merged).toMatchObject({
    id: kept,
    content: 'Rain',
    sources: [one, two],
    instances: 2,
    tags: ['sky', 'wet'],
    pinned: true,
    importance: 0.9,
    at: '2020-01-01T00:00:00Z',
  });
  expect(await app.get(`/memories/${absorbed}`)).toMatchObject({
    status: 'superseded',
    supersededBy: kept,
  });
  expect(await edgesOf('both')).toEqual([
    'Rain causes Mud 1',
    'Weather learned_from Rain 1',
    'Wind correlates Rain 0.8',
  ]);

  await app.post(`/changes/${merged.group}/undo`);
  expect(await edgesOf('both')).toEqual(before);
  expect(await app.get(`/memories/${kept}`)).toMatchObject({ sources: [one], pinned: false });
});

test('the message behind a merged fact is outdated only once the kept fact is', async () => {
  const said = await add('said', { kind: 'episode', content: 'Gate code: 4471' });
  const absorbed = await add('said', { content: 'The gate opens with 4471.', sources: [said] });
  const kept = await add('said', { content: 'The code of the gate is 4471.' });
  const isOutdated = async () =>
    (await app.post('/agents/said/recall', { query: 'gate code' })).results.find(
      ({ id }: { id: string }) => id === said,
    ).outdated;
  await app.post(`/memories/${absorbed}/merge`, { into: kept });
  expect(await isOutdated()).toBe(false);
  await app.patch(`/memories/${kept}`, { content: 'The code of the gate is 9000.' });
  expect(await isOutdated()).toBe(true);
});

test('sleep does not form a merged concept again, nor move one that a person filed', async () => {
  const agent = await sleeper(app, 'sleepy');
  await agent.say([...POTTERY, ...FORKLIFT]);
  await agent.sleep();
  const concepts = await agent.concepts();
  const [kept, absorbed] = [/pottery/i, /forklift/i].map(
    (name) => concepts.find(({ label }) => name.test(label!))!.id,
  );
  await app.post(`/memories/${absorbed}/merge`, { into: kept });
  const { topicId } = await app.put(`/memories/${kept}/topic`, { name: 'Odds and ends' });

  await agent.say(['The forklift is loud.', 'A forklift blocked me.', 'We sold one forklift.']);
  await agent.sleep();
  expect(await agent.concepts()).toMatchObject([{ id: kept, topicId }]);
});

test('only two live memories of one kind and one user merge', async () => {
  const fact = (content: string, user?: string) => add('refuse', { content, user });
  const [one, trashed, theirs] = [await fact('A'), await fact('B'), await fact('C', 'farm')];
  const concept = await add('refuse', { kind: 'concept', content: 'D' });
  await app.delete(`/memories/${trashed}`);
  for (const into of [one, trashed, theirs, concept]) {
    expect((await app.send('POST', `/memories/${one}/merge`, { into })).status).toBe(400);
  }
  const limits = { agent: 'refuse', user: 'farm2' };
  const key = (await app.post('/keys', { name: 'farm2', role: 'writer', ...limits })).key;
  const own = await fact('E', 'farm2');
  const reply = await app.as(key).send('POST', `/memories/${own}/merge`, { into: theirs });
  expect(reply.status).toBe(404);
});
