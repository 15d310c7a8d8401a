import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

async function concepts(agent: string, ...fields: object[]): Promise<string[]> {
  const added = fields.map((each, i) =>
    app.post(`/agents/${agent}/memories`, { kind: 'concept', content: `Concept ${i}`, ...each }),
  );
  return (await Promise.all(added)).map(({ id }) => id);
}

test('a relation is added once, retyped, and removed', async () => {
  const [source, target] = await concepts('links', { label: 'Floods' }, { label: 'Delays' });
  const relate = () => app.post('/agents/links/relations', { source, target, type: 'correlates' });
  const edges = async () => (await app.get('/agents/links/graph')).edges;
  const { id } = await relate();
  expect((await relate()).id).toBe(id);

  const retyped = await app.patch(`/relations/${id}`, { type: 'causes', strength: 0.4 });
  expect(await edges()).toMatchObject([{ source, target, type: 'causes', strength: 0.4 }]);
  expect((await app.get(`/memories/${target}/relations`)).items).toMatchObject([
    { sourceLabel: 'Floods', targetLabel: 'Delays' },
  ]);

  await app.delete(`/relations/${retyped.id}`);
  expect(await edges()).toEqual([]);
});

test('adding, retyping and removing each answer with a group that can be undone', async () => {
  const [source, target] = await concepts('undo', {}, {});
  const types = async () =>
    (await app.get('/agents/undo/graph')).edges.map(({ type }: { type: string }) => type);
  const undo = ({ group }: { group: string }) => app.post(`/changes/${group}/undo`);
  const added = await app.post('/agents/undo/relations', { source, target, type: 'implies' });
  await undo(await app.patch(`/relations/${added.id}`, { type: 'causes' }));
  expect(await types()).toEqual(['implies']);
  await undo(await app.delete(`/relations/${added.id}`));
  expect(await types()).toEqual(['implies']);
  await undo(added);
  expect(await types()).toEqual([]);
});

test('a trashed memory leaves the graph, and comes back with its relations', async () => {
  const [source, target] = await concepts('gone', {}, {});
  await app.post('/agents/gone/relations', { source, target, type: 'implies' });
  await app.delete(`/memories/${target}`);
  expect(await app.get('/agents/gone/graph')).toMatchObject({ nodes: [{ id: source }], edges: [] });
  expect((await app.get(`/memories/${source}/relations`)).total).toBe(0);
  await app.post(`/memories/${target}/restore`);
  expect((await app.get('/agents/gone/graph')).edges).toHaveLength(1);
});

test("neither a relation nor a source joins two users, or puts a user's in the agent's own", async () => {
  const [source, target] = await concepts('apart', { user: 'farm' }, { user: 'farm2' });
  const refused = [
    await app.send('POST', '/agents/apart/relations', { source, target, type: 'implies' }),
    await app.send('POST', '/agents/apart/memories', {
      content: 'x',
      user: 'farm',
      sources: [target],
    }),
    await app.send('POST', '/agents/apart/memories', { content: 'x', sources: [source] }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 400, 400]);
});

test('a hub gives a bounded graph that says what is hidden', async () => {
  const messages = Array.from({ length: 400 }, (_, i) => ({
    role: 'user',
    content: `Spoke ${i} of a wheel with a very long description that cannot be a label`,
  }));
  const { episodes } = await app.post('/agents/hub/messages', { messages });
  const [hub] = await concepts('hub', { sources: episodes.map(({ id }) => id) });
  const graph = await app.get(`/agents/hub/graph?around=${hub}`);
  expect(graph.nodes).toHaveLength(150);
  expect(graph.edges).toHaveLength(149);
  expect(graph.hidden).toBe(251);
  expect(Math.max(...graph.nodes.map(({ label }) => label.length))).toBeLessThanOrEqual(40);
});

test('asOf shows only what had been said by then', async () => {
  const [early] = await concepts('past', { at: '2024-01-01' }, { at: '2025-01-01' });
  expect((await app.get('/agents/past/graph?asOf=2024-06-01')).nodes).toMatchObject([
    { id: early },
  ]);
  expect((await app.get('/agents/past/heatmap?asOf=2024-06-01')).rows).toMatchObject([
    { id: early },
  ]);
});
