import { afterAll, beforeAll, expect, test } from 'vitest';
import { READ_MEMORIES } from '@/lib/overview/take-census';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { raisePair } from '../support/reviews';
import { startRun } from '../support/runs';

const DAY_MS = 86_400_000;

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString();
const add = (agent: string, content: string, fields: object = {}) =>
  app.post(`/agents/${agent}/memories`, { content, ...fields });
const glanceAt = async (agent: string) =>
  (await app.get('/overview')).items.find(({ id }) => id === agent);
const binsOf = ({ strength }) =>
  strength.filter(({ memories }) => memories).map(({ from, memories }) => [from, memories]);

test('growth, strength and what changed follow each write', async () => {
  await add('mill', 'The wheel was greased', { kind: 'episode', at: daysAgo(20) });
  const sluice = await add('mill', 'The sluice opens at six', { at: daysAgo(2) });
  const before = await app.get('/agents/mill/overview?days=7');
  expect(before).toMatchObject({
    kinds: { episode: 1, fact: 1, concept: 0 },
    unlearned: 1,
    estimated: false,
  });
  expect(before.growth[0].kinds).toMatchObject({ episode: 1, fact: 0 });
  expect(before.growth.at(-1).kinds).toEqual(before.kinds);
  expect(binsOf(before)).toEqual([[1, 2]]);

  for (let use = 0; use < 3; use++) {
    const { id } = await app.post('/agents/mill/recall', { query: 'sluice' });
    await app.post(`/recalls/${id}/feedback`, { used: [sluice.id] });
  }
  await app.patch(`/memories/${sluice.id}`, { content: 'The sluice opens at seven' });
  const after = await app.get('/agents/mill/overview');
  expect(binsOf(after)).toEqual([
    [1, 1],
    [1.2, 1],
  ]);
  expect(after.lately[0]).toMatchObject({
    cause: 'edit',
    changes: 1,
    example: { id: sluice.id, action: 'edited', label: 'The sluice opens at seven' },
  });

  await app.delete(`/memories/${sluice.id}`);
  expect((await app.get('/agents/mill/overview')).kinds.fact).toBe(0);
});

test('a large kind is sampled, and its total stays exact', async () => {
  const { id } = await add('big', 'A crate arrived', { kind: 'episode' });
  await add('big', 'Crates are stacked three high');
  const copies = 4 * READ_MEMORIES;
  await app.ctx.db.$executeRaw`
    INSERT INTO "Memory" SELECT (jsonb_populate_record(m, jsonb_build_object(
      'id', md5(n::text)::uuid, 'at', m.at - n * interval '1 hour', 'strength', 0.5 + n % 2
    ))).* FROM "Memory" m, generate_series(1, ${copies}::int) n WHERE id = ${id}::uuid`;
  const overview = await app.get('/agents/big/overview');
  expect(overview).toMatchObject({ estimated: true, kinds: { episode: copies + 1, fact: 1 } });
  expect(overview.growth.at(-1).kinds).toEqual(overview.kinds);
  expect(overview.growth[24].kinds.episode / copies).toBeCloseTo(0.5, 1);
  expect(overview.strength.find(({ from }) => from === 0.4).memories / copies).toBeCloseTo(0.5, 1);
});

test('an agent that recalls but never reports use is pointed out, until it does', async () => {
  const { id } = await add('mute', 'The key hangs by the door');
  const recall = () => app.post('/agents/mute/recall', { query: 'key' });
  for (let time = 0; time < 9; time++) await recall();
  await app.post('/agents/mute/recall', { query: 'tuba' });
  const tally = async () => (await glanceAt('mute')).recalls;
  await expect.poll(tally).toEqual({ recent: 9, used: 0, neverReportsUse: false });
  const last = await recall();
  await expect.poll(tally).toEqual({ recent: 10, used: 0, neverReportsUse: true });
  await app.post(`/recalls/${last.id}/feedback`, { used: [id] });
  expect(await tally()).toEqual({ recent: 10, used: 1, neverReportsUse: false });
});

test('a use that a task reports counts for the recalls before it', async () => {
  const { id } = await add('busy', 'The key hangs by the door');
  const recall = () => app.post('/agents/busy/recall', { query: 'key' });
  for (let time = 0; time < 10; time++) await recall();
  const run = await startRun(app, [{ key: 'unlock', agent: 'busy' }]);
  await run.report('unlock', { progress: 1, status: 'done', used: [id] });
  const tally = async () => (await glanceAt('busy')).recalls;
  await expect.poll(tally).toEqual({ recent: 10, used: 10, neverReportsUse: false });
  await recall();
  await expect.poll(tally).toMatchObject({ recent: 11, used: 10 });
});

test('each memory is in one tier, and working memory is what a prompt gets', async () => {
  await app.put('/agents/tiers', {
    persona: 'Brief and kind.',
    settings: { personaBytes: 5, workingBytes: 200 },
  });
  const user = 'ada';
  const pinned = await add('tiers', 'Ada is left-handed', { user, pinned: true });
  const crowded = await add('tiers', `Ada’s route: ${'left, right, '.repeat(20)}`, {
    user,
    pinned: true,
  });
  const plain = await add('tiers', 'Ada once saw a heron', { user });
  await add('tiers', 'Bo keeps bees', { user: 'bo' });
  const tiers = await app.get('/agents/tiers/tiers?user=ada');
  expect(tiers).toMatchObject({
    persona: { text: 'Brief', bytes: 15, budgetBytes: 5 },
    working: { memories: 1, budgetBytes: 200 },
    archival: { memories: 2 },
    overflow: { memories: 0 },
  });
  const idsIn = async (query: string) =>
    (await app.get(`/agents/tiers/tiers/memories?user=ada&${query}`)).items.map(({ id }) => id);
  expect(await idsIn('tier=working')).toEqual([pinned.id]);
  expect(await idsIn('tier=archival')).toEqual([plain.id, crowded.id]);
  expect(await idsIn('tier=archival&limit=1&cursor=1')).toEqual([crowded.id]);
  expect((await app.get('/agents/tiers/tiers?user=nobody')).archival).toMatchObject({
    memories: 0,
    bytes: 0,
  });
});

test('a key for one user learns nothing of another, not even counts', async () => {
  await add('farms', 'The barn is red', { user: 'farm' });
  const sides = [
    await add('farms', 'The silo is tall', { user: 'farm2' }),
    await add('farms', 'The silo is short', { user: 'farm2' }),
  ];
  await raisePair(app.ctx, 'conflict', sides[0].id, sides[1].id);
  await app.post('/agents/farms/recall', { user: 'farm2', query: 'silo' });
  await expect
    .poll(() => glanceAt('farms'))
    .toMatchObject({ memories: 3, users: 2, reviews: { conflicts: 1 }, recalls: { recent: 1 } });

  const farm = app.as(
    (await app.post('/keys', { name: 'k', role: 'reader', agent: 'farms', user: 'farm' })).key,
  );
  expect((await farm.get('/overview')).items).toMatchObject([
    { memories: 1, users: 1, reviews: { conflicts: 0 }, recalls: { recent: 0 }, lastSleep: null },
  ]);
  const overview = await farm.get('/agents/farms/overview');
  expect(overview.kinds.fact).toBe(1);
  expect(JSON.stringify(overview)).not.toContain('silo');
  expect((await farm.get('/agents/farms/tiers')).archival.memories).toBe(1);
  expect((await farm.get('/agents/farms/users?q=farm')).total).toBe(1);
  expect((await farm.send('GET', '/agents/farms/tiers?user=farm2')).status).toBe(403);
});
