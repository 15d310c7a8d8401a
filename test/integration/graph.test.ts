import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { findScopeOfMemory, loadMemories } from '@/lib/memory/load-memories';
import type { Graph, Replay } from '@/lib/core/schemas/graph';
import { raiseReviews } from '@/lib/memory/raise-review';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

async function add(agent: string, label: string, fields: object = {}, topic?: string) {
  const memory = { kind: 'concept', label, content: `About ${label}`, ...fields };
  const { id } = await app.post(`/agents/${agent}/memories`, memory);
  if (topic) await app.put(`/memories/${id}/topic`, { name: topic });
  return id as string;
}

const graphOf = (agent: string, query = ''): Promise<Graph> =>
  app.get(`/agents/${agent}/graph?${query}`);
const labelsOf = ({ nodes }: Graph) => nodes.map(({ label }) => label).sort();

test('a small map has room for a small topic and for a contradiction', async () => {
  for (let i = 0; i < 14; i++) await add('share', `Crop ${i}`, { instances: 50 }, 'Crops');
  await add('share', 'Tractor', { instances: 10 }, 'Machines');
  const source = await add('share', 'Sow early', { instances: 0 }, 'Crops');
  const target = await add('share', 'Sow late', { instances: 0 }, 'Crops');
  await app.post('/agents/share/relations', { source, target, type: 'contradicts' });

  const graph = await graphOf('share', 'limit=10');
  expect(labelsOf(graph)).toEqual(expect.arrayContaining(['Tractor', 'Sow early', 'Sow late']));
  expect(graph).toMatchObject({
    hidden: 7,
    edges: [{ type: 'contradicts' }],
    topics: [
      { name: 'Crops', concepts: 16 },
      { name: 'Machines', concepts: 1 },
    ],
  });
  expect(labelsOf(await graphOf('share', `topic=${graph.topics[1]!.id}`))).toEqual(['Tractor']);
});

test('facts fill a map until there is a concept, and a kind can be asked for', async () => {
  const fact = await app.post('/agents/kinds/memories', { content: 'The silo is full.' });
  expect(labelsOf(await graphOf('kinds'))).toEqual([]);
  expect(labelsOf(await graphOf('kinds', 'fill=true'))).toEqual(['The silo is full.']);

  const concept = await add('kinds', 'Storage');
  const schema = await add('kinds', 'Seasons', { kind: 'schema', sources: [concept] });
  expect(await graphOf('kinds', 'fill=true')).toMatchObject({
    nodes: { length: 2 },
    edges: [{ source: schema, target: concept, type: 'learned_from' }],
  });
  expect(labelsOf(await graphOf('kinds', 'kind=fact'))).toEqual(['The silo is full.']);
  expect((await graphOf('kinds', `include=${fact.id}`)).nodes).toHaveLength(3);
});

test('two facts whose conflict waits in Review are drawn as a contradiction', async () => {
  const fact = async (content: string): Promise<string> =>
    (await app.post('/agents/doubt/memories', { content })).id;
  const ids: [string, string] = [await fact('The well is dry.'), await fact('The well is full.')];
  const scope = await findScopeOfMemory(app.ctx, ids[0]);
  await raiseReviews(app.ctx, app.ctx.db, scope, [{ type: 'conflict', ids, reason: 'Unclear.' }]);
  const drawn = { nodes: { length: 2 }, edges: [{ type: 'contradicts', inReview: true }] };
  expect(await graphOf('doubt')).toMatchObject(drawn);
  expect(await graphOf('doubt', `around=${ids[0]}`)).toMatchObject(drawn);
  await app.delete(`/memories/${ids[1]}`);
  expect(await graphOf('doubt')).toMatchObject({ nodes: [], edges: [] });
});

test('what has faded is there on request, within its share', async () => {
  const faded = [await add('old', 'Scythe'), await add('old', 'Flail'), await add('old', 'Yoke')];

  const scope = await findScopeOfMemory(app.ctx, faded[0]!);
  await commitChanges(app.ctx, scope, { cause: 'sleep' }, async (db) => ({
    drafts: (await loadMemories(app.ctx, db, [scope], faded)).map((memory) =>
      draftChange('memory', memory, { status: 'archived' }),
    ),
    result: null,
  }));
  for (let i = 0; i < 5; i++) await add('old', `Tool ${i}`);
  expect(await graphOf('old', 'limit=5')).toMatchObject({ hidden: 0 });
  const { nodes, hidden } = await graphOf('old', 'limit=5&faded=true');
  expect([nodes.filter((node) => node.faded).length, hidden]).toEqual([1, 3]);
  const { nodes: replayed }: Replay = await app.get('/agents/old/graph/replay?faded=true');
  expect(replayed.find(({ id }) => id === faded[0])!.standings.at(-1)!.faded).toBe(true);
});

test("`include` and `topic` give nothing of another user's", async () => {
  await add('two', 'Ours', { user: 'farm' });
  const theirs = await add('two', 'Theirs', { user: 'farm2' }, 'Private');
  const [topic] = (await app.get('/agents/two/topics')).items;
  const farm = app.as(
    (await app.post('/keys', { name: 'farm', role: 'curator', agent: 'two', user: 'farm' })).key,
  );
  expect(labelsOf(await farm.get(`/agents/two/graph?include=${theirs}`))).toEqual(['Ours']);
  expect((await farm.get(`/agents/two/graph/replay?include=${theirs}`)).nodes).toHaveLength(1);
  expect(await farm.get(`/agents/two/graph?topic=${topic.id}`)).toMatchObject({
    nodes: [],
    topics: [],
    hidden: 0,
  });
  expect((await farm.send('GET', '/agents/two/graph?include=nonsense')).status).toBe(400);
});

test('imported history replays by when it was said', async () => {
  const dates = ['2023-01-05', '2023-02-05', '2023-03-05', '2023-08-05'];
  const messages = dates.map((at) => ({ role: 'user', content: `Lambing notes of ${at}`, at }));
  const { episodes } = await app.post('/agents/import/messages', { messages });
  const sources = episodes.map(({ id }: { id: string }) => id);
  await add('import', 'Fences', { at: '2023-01-01' });
  const id = await add('import', 'Lambing', { sources, at: dates[2] });

  const { times, nodes }: Replay = await app.get('/agents/import/graph/replay');
  expect(times.map((time) => time.slice(0, 10))).toEqual(['2023-01-01', ...dates]);
  const { standings } = nodes.find((node) => node.id === id)!;
  expect(standings.map((then) => then?.instances)).toEqual([undefined, undefined, undefined, 3, 4]);
  expect((await graphOf('import', 'asOf=2023-04-01')).nodes).toContainEqual(
    expect.objectContaining({ id, instances: 3 }),
  );
});

test('as of a past day, each node has the strength that it had on that day', async () => {
  const used = await add('days', 'Milking');
  await add('days', 'Shearing');
  const strengthsOf = ({ nodes }: Graph) =>
    Object.fromEntries(nodes.map(({ label, strength }) => [label, strength.toFixed(4)]));
  const seen: [string, Record<string, string>][] = [];
  for (let day = 0; day < 6; day++) {
    const recall = await app.post('/agents/days/recall', { query: 'milking' });
    if (day % 2 === 1) await app.post(`/recalls/${recall.id}/feedback`, { used: [used] });
    await app.post('/agents/days/messages', {
      messages: [{ role: 'user', content: `Day ${day}` }],
    });
    seen.push([app.ctx.now().toISOString(), strengthsOf(await graphOf('days'))]);
    app.passDays(1);
  }
  expect(new Set(seen.map(([, { Shearing }]) => Shearing)).size).toBe(6);
  for (const [asOf, strengths] of seen) {
    expect(strengthsOf(await graphOf('days', `asOf=${asOf}`))).toEqual(strengths);
  }
});
