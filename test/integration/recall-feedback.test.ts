import { afterAll, beforeAll, expect, it } from 'vitest';
import { flushRecalls } from '@/lib/recall/recall-log';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
let other: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  other = await startApp({ env: NO_EMBEDDER, databaseUrl: app.databaseUrl });
});
afterAll(async () => {
  await other.stop();
  await app.stop();
});

const remember = (agent: string, content: string, fields = {}) =>
  app.post(`/agents/${agent}/memories`, { content, ...fields });
const ask = (agent: string, query: string, fields = {}) =>
  app.post(`/agents/${agent}/recall`, { query, ...fields });

it('counts a candidate when returned, and a use once, straight after and from another process', async () => {
  await app.put('/agents/uses', { perspectives: [{ name: 'Cost' }, { name: 'Safety' }] });
  const { id } = await remember('uses', 'Diesel is bought in bulk.');
  const recall = await ask('uses', 'diesel', { perspective: 'cost' });
  const send = () => other.post(`/recalls/${recall.id}/feedback`, { used: [id, id] });
  const replies = await Promise.all([send(), send(), send()]);
  expect(replies.flatMap(({ reinforced }) => reinforced)).toEqual([id]);
  expect(await app.get(`/memories/${id}`)).toMatchObject({
    candidates: 1,
    uses: 1,
    strength: 1.1,
    perspectives: { Cost: 0.15, Safety: 0 },
    version: 1,
  });
});

it('takes only what the recall returned or put in its context', async () => {
  const pinned = await remember('given', 'Always wear a helmet.', { pinned: true });
  const unseen = await remember('given', 'Lunch is at noon.');
  const { id } = await ask('given', 'diesel');
  const refused = await app.send('POST', `/recalls/${id}/feedback`, { used: [unseen.id] });
  expect([refused.status, refused.body.error.message]).toEqual([
    400,
    expect.stringContaining(unseen.id),
  ]);
  expect(await app.post(`/recalls/${id}/feedback`, { used: [pinned.id] })).toEqual({
    reinforced: [pinned.id],
  });
});

it('makes the day active, unless it is a dry run, which leaves no trace', async () => {
  const memory = await remember('dry', 'The kiln fires on Monday.');
  app.passDays(1);
  expect(await ask('dry', 'kiln', { dryRun: true, explain: true })).toMatchObject({ id: null });
  await app.post('/agents/dry/recall/why-not', { query: 'kiln', memory: memory.id });
  expect((await app.get('/agents/dry/recalls')).total).toBe(0);
  expect(await app.get(`/memories/${memory.id}`)).toEqual(memory);
  await ask('dry', 'kiln');
  expect((await app.get(`/memories/${memory.id}`)).strength).toBe(0.95);
});

it("keeps a recall as it was scored, without the memories' text, and can replay it", async () => {
  const memory = await remember('log', 'The quince tree fruits late.', { user: 'ana' });
  const recall = await ask('log', 'tree', { user: 'ana', limit: 3, explain: true });
  await ask('log', 'hedge');
  await app.post(`/recalls/${recall.id}/feedback`, { used: [memory.id], outcome: 'helpful' });
  await app.patch(`/memories/${memory.id}`, { content: 'The quince bush fruits late.' });

  const record = await app.get(`/recalls/${recall.id}`);
  const { score, parts } = recall.results[0];
  expect(record).toMatchObject({
    user: 'ana',
    used: [memory.id],
    outcome: 'helpful',
    results: [{ id: memory.id, version: 1, score, parts, used: true, memory: { version: 2 } }],
  });
  expect(
    (await app.post('/agents/log/recall', { ...record.request, dryRun: true })).results,
  ).toEqual([]);
  expect(JSON.stringify(await app.ctx.db.recall.findMany())).not.toContain('quince');

  const queries = async (filter: string) =>
    (await app.get(`/agents/log/recalls?${filter}`)).items.map(
      (item: typeof record) => item.request.query,
    );
  expect(await queries('')).toEqual(['hedge', 'tree']);
  expect(await queries('user=ana')).toEqual(['tree']);
  expect(await queries('own=true')).toEqual(['hedge']);
  expect(await queries(`memory=${memory.id}`)).toEqual(['tree']);
});

it("shows a limited key its own user's recalls only, and lets it strengthen only their memories", async () => {
  const shared = await remember('keys', 'Hay is cut in June.');
  const own = await remember('keys', 'Our hay is damp.', { user: 'farm' });
  const keyFor = async (role: string) =>
    app.as((await app.post('/keys', { name: role, role, agent: 'keys', user: 'farm' })).key);
  const [reader, writer] = [await keyFor('reader'), await keyFor('writer')];
  const theirs = await ask('keys', 'hay', { user: 'farm2' });
  await ask('keys', 'hay');
  const { id } = await reader.post('/agents/keys/recall', { query: 'hay' });
  const feedback = { used: [shared.id, own.id] };

  expect((await reader.get('/agents/keys/recalls')).items).toMatchObject([{ id, user: 'farm' }]);
  expect((await reader.get('/agents/keys/recalls?own=true')).total).toBe(0);
  expect((await reader.send('POST', `/recalls/${id}/feedback`, feedback)).status).toBe(403);
  expect(await writer.post(`/recalls/${id}/feedback`, feedback)).toEqual({ reinforced: [own.id] });
  expect((await writer.send('POST', `/recalls/${theirs.id}/feedback`, feedback)).status).toBe(404);
});

it('drops the record of a user who is removed before it is written', async () => {
  await remember('gone', 'I collect stamps.', { user: 'eva' });
  await ask('gone', 'stamps', { user: 'eva' });
  await app.delete('/agents/gone/users/eva');
  await flushRecalls(app.ctx);
  expect(await app.ctx.db.recall.count({ where: { agentId: 'gone' } })).toBe(0);
});
