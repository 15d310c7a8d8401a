import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Topic } from '@/lib/core/schemas/topic';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

let made = 0;
async function file(agent: string, name: string, user?: string) {
  const concept = { kind: 'concept', content: `Concept ${made++}`, user };
  const { id } = await app.post(`/agents/${agent}/memories`, concept);
  return app.put(`/memories/${id}/topic`, { name });
}

async function topicsOf(agent: string) {
  const { items } = await app.get(`/agents/${agent}/topics`);
  return Object.fromEntries(items.map(({ name, concepts }: Topic) => [name, concepts]));
}

const undo = ({ group }: { group: string }) => app.post(`/changes/${group}/undo`);

test('a concept moves to a new topic, to a known one and out, each with an undo', async () => {
  const first = await file('move', 'Barns');
  const second = await file('move', ' barns! ');
  expect(second).toMatchObject({ topicId: first.topicId, filed: true, corrected: false });

  const moved = await app.put(`/memories/${second.id}/topic`, { name: 'Fields' });
  expect(await topicsOf('move')).toEqual({ Barns: 1, Fields: 1 });
  await undo(moved);
  expect(await topicsOf('move')).toEqual({ Barns: 2 });

  const unchanged = await app.put(`/memories/${second.id}/topic`, { topic: first.topicId });
  expect(unchanged.group).toBeNull();
  const out = await app.put(`/memories/${second.id}/topic`, { topic: null });
  expect(await topicsOf('move')).toEqual({ Barns: 1 });
  await undo(out);
  expect(await topicsOf('move')).toEqual({ Barns: 2 });
});

test('a topic is renamed, but not to the name of another or from a stale version', async () => {
  const { topicId } = await file('rename', 'Barns');
  await file('rename', 'Fields');
  const renamed = await app.patch(`/topics/${topicId}`, { name: 'Sheds', version: 1 });
  expect(await topicsOf('rename')).toEqual({ Sheds: 1, Fields: 1 });
  const refused = [
    await app.send('PATCH', `/topics/${topicId}`, { name: 'fields' }),
    await app.send('PATCH', `/topics/${topicId}`, { name: 'Huts', version: 1 }),
    await app.send('PATCH', `/topics/${topicId}`, { name: ' ' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([409, 409, 400]);
  await undo(renamed);
  expect(await topicsOf('rename')).toEqual({ Barns: 1, Fields: 1 });
});

test('a large topic merges into another as one group, which one undo takes back', async () => {
  const kept = await file('join', 'Barns');
  const absorbed = await file('join', 'Sheds');
  for (let i = 0; i < 24; i++) await file('join', 'Sheds');
  const merged = await app.post(`/topics/${absorbed.topicId}/merge`, { into: kept.topicId });
  expect(await topicsOf('join')).toEqual({ Barns: 26 });
  await undo(merged);
  expect(await topicsOf('join')).toEqual({ Barns: 1, Sheds: 25 });
});

test('topics keep to their user', async () => {
  const ours = await file('apart', 'Barns', 'farm');
  const theirs = await file('apart', 'Barns', 'farm2');
  const limits = { agent: 'apart', user: 'farm' };
  const farm = app.as((await app.post('/keys', { name: 'farm', role: 'curator', ...limits })).key);
  const replies = [
    await app.send('POST', `/topics/${ours.topicId}/merge`, { into: theirs.topicId }),
    await app.send('POST', `/topics/${ours.topicId}/merge`, { into: ours.topicId }),
    await app.send('PUT', `/memories/${ours.id}/topic`, { topic: theirs.topicId }),
    await app.send('PUT', `/memories/${ours.id}/topic`, {}),
    await farm.send('PATCH', `/topics/${theirs.topicId}`, { name: 'Ours' }),
    await farm.send('POST', `/topics/${ours.topicId}/merge`, { into: theirs.topicId }),
    await farm.send('PUT', `/memories/${theirs.id}/topic`, { topic: null }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 400, 404, 404, 404]);
  expect(await farm.get('/agents/apart/topics')).toMatchObject({
    total: 1,
    items: [{ id: ours.topicId }],
  });
});
