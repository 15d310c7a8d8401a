import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { raisePair } from '../support/reviews';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER, worker: true });
});
afterAll(() => app.stop());

const MARCH = '2026-03-01T09:00:00Z';
const MAY = '2026-05-01T09:00:00Z';

async function pair(
  agent: string,
  type: 'conflict' | 'duplicate',
  texts: [string, string],
  fields: object = {},
) {
  await app.put(`/agents/${agent}`, { settings: { autoSleep: false } });
  const add = async (content: string, at: string) => {
    const { user } = fields as { user?: string };
    const said = await app.post(`/agents/${agent}/memories`, {
      kind: 'note',
      content: `Heard: ${content}`,
      at,
      user,
    });
    return app.post(`/agents/${agent}/memories`, { content, at, sources: [said.id], ...fields });
  };
  // The newer is stored first, so that the order of sides cannot come from ids.
  const newer = await add(texts[1], MAY);
  const older = await add(texts[0], MARCH);
  const id = await raisePair(app.ctx, type, older.id, newer.id);
  const now = async () =>
    Promise.all([older, newer].map((side) => app.get(`/memories/${side.id}`)));
  return {
    id,
    older,
    newer,
    now,
    decide: (body: object) => app.post(`/reviews/${id}/decision`, body),
  };
}

const openIds = async (agent: string, query = '') =>
  (await app.get(`/agents/${agent}/reviews${query}`)).items.map(({ id }) => id);

test('open pairs come the most used first, with their sources, and lapse with a side', async () => {
  const hall = await pair('choir', 'conflict', [
    'The choir meets in hall A',
    'The choir meets in hall B',
  ]);
  const fee = await pair('choir', 'duplicate', ['Dues are ten pounds', 'Dues cost ten pounds']);
  expect(await openIds('choir')).toEqual([hall.id, fee.id]);
  const recall = await app.post('/agents/choir/recall', { query: 'dues' });
  await app.post(`/recalls/${recall.id}/feedback`, { used: [fee.older.id] });
  const { items, total, nextCursor } = await app.get('/agents/choir/reviews?limit=1');
  expect(total).toBe(2);
  expect(items).toMatchObject([
    {
      id: fee.id,
      uses: 1,
      canMerge: true,
      older: { memory: { id: fee.older.id }, sources: [{ content: 'Heard: Dues are ten pounds' }] },
    },
  ]);
  expect(await openIds('choir', `?cursor=${nextCursor}`)).toEqual([hall.id]);
  expect(await openIds('choir', '?type=conflict')).toEqual([hall.id]);

  await app.delete(`/memories/${hall.newer.id}`);
  expect(await app.get('/agents/choir/reviews/counts')).toEqual({
    conflicts: 0,
    duplicates: 1,
    holds: 0,
  });
  expect((await app.get(`/reviews/${hall.id}`)).status).toBe('lapsed');
  await expect(hall.decide({ choice: 'keepOlder' })).rejects.toThrow(/409.*no longer current/);
  await app.post(`/memories/${hall.newer.id}/restore`);
  expect(await openIds('choir')).toHaveLength(2);
  await app.patch(`/memories/${hall.older.id}`, { validTo: MAY });
  expect(await openIds('choir')).toEqual([fee.id]);
});

test('keeping one supersedes the older or trashes the newer, and undo puts all back', async () => {
  const { id, older, newer, now, decide } = await pair('ferry', 'conflict', [
    'The ferry takes bicycles',
    'The ferry carries cars only',
  ]);
  await app.post('/agents/ferry/relations', {
    source: newer.id,
    target: older.id,
    type: 'contradicts',
  });
  const relations = async () => (await app.get(`/memories/${newer.id}/relations`)).total;

  expect(await decide({ choice: 'keepNewer' })).toMatchObject({
    status: 'decided',
    decision: { choice: 'keepNewer' },
  });
  expect(await now()).toMatchObject([
    { status: 'superseded', supersededBy: newer.id, validTo: MAY },
    { status: 'active' },
  ]);
  expect(await relations()).toBe(0);
  expect((await app.get(`/memories/${older.id}/history`)).items[0].cause).toBe('review');
  expect(await openIds('ferry', '?status=decided')).toEqual([id]);
  await expect(decide({ choice: 'keepBoth' })).rejects.toThrow(/409.*decided already/);

  expect((await app.post(`/reviews/${id}/undo`)).status).toBe('open');
  expect(await now()).toMatchObject([{ status: 'active', validTo: null }, { status: 'active' }]);
  expect(await relations()).toBe(1);

  await decide({ choice: 'keepOlder' });
  expect(await now()).toMatchObject([{ status: 'active' }, { status: 'trashed' }]);
  await app.post(`/reviews/${id}/undo`);
  await decide({ choice: 'keepNewer', other: 'trashed' });
  expect(await now()).toMatchObject([{ status: 'trashed' }, { status: 'active' }]);
});

test('a merge joins the sources under the wording that the person chose', async () => {
  const { id, older, newer, now, decide } = await pair('home', 'conflict', [
    'Ada works in Leeds',
    'Ada works in Porto',
  ]);
  await expect(decide({ choice: 'merge' })).rejects.toThrow(/400.*content/);
  await decide({ choice: 'merge', content: 'Ada works in Leeds and Porto' });
  const [absorbed, kept] = await now();
  expect(absorbed).toMatchObject({ status: 'superseded', supersededBy: newer.id });
  expect(kept).toMatchObject({ content: 'Ada works in Leeds and Porto', corrected: true });
  expect(kept.sources.toSorted()).toEqual([...older.sources, ...newer.sources].toSorted());
  await app.post(`/reviews/${id}/undo`);
  expect(await now()).toMatchObject([
    { status: 'active' },
    { content: newer.content, sources: newer.sources },
  ]);
});

test('a decision on what has changed since, or made twice at once, is refused', async () => {
  const { id, older, decide } = await pair('race', 'conflict', [
    'Gate code is 11',
    'Gate code is 12',
  ]);
  const versions = { older: 1, newer: 1 };
  await app.patch(`/memories/${older.id}`, { content: 'Side gate code is 11' });
  await expect(decide({ choice: 'keepNewer', versions })).rejects.toThrow(/409.*versions/);
  await expect(decide({ choice: 'keepBoth', content: 'x' })).rejects.toThrow(/400.*content/);
  const replies = await Promise.all(
    ['keepOlder', 'keepNewer'].map((choice) =>
      app.send('POST', `/reviews/${id}/decision`, { choice }),
    ),
  );
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await app.get('/agents/race/memories?kind=fact')).total).toBe(1);
});

test('decisions stand through later sleeps', async () => {
  const both = await pair('night', 'duplicate', [
    'The bakery sells rye bread',
    'The bakery sells rye bread daily',
  ]);
  const one = await pair('night', 'conflict', ['Rye rises slowly', 'Rye rises fast'], {
    kind: 'concept',
  });
  await both.decide({ choice: 'keepBoth' });
  await one.decide({ choice: 'keepNewer' });
  await raisePair(app.ctx, 'duplicate', both.newer.id, both.older.id);
  await app.post('/agents/night/sleeps', { wait: true });
  expect(await both.now()).toMatchObject([{ status: 'active' }, { status: 'active' }]);
  expect(await one.now()).toMatchObject([{ status: 'superseded' }, { status: 'active' }]);
  expect(await openIds('night')).not.toContain(both.id);
});

test('a bulk decision skips what it cannot decide, and says why', async () => {
  const twin = await pair('bulk', 'duplicate', ['Bins go out on Monday', 'Bin day is Monday']);
  const clash = await pair('bulk', 'conflict', [
    'Rent is due on the 1st',
    'Rent is due on the 5th',
  ]);
  const stray = await pair('other', 'duplicate', ['The van is blue', 'The van is painted blue']);
  const outcome = await app.post('/agents/bulk/reviews/decisions', {
    ids: [twin.id, clash.id, stray.id],
    choice: 'merge',
  });
  expect(outcome).toMatchObject({
    decided: [twin.id],
    skipped: [
      { id: clash.id, reason: expect.stringContaining('wording') },
      { id: stray.id, reason: expect.stringContaining('There is no review') },
    ],
  });
  expect(await twin.now()).toMatchObject([
    { status: 'superseded' },
    { status: 'active', corrected: false },
  ]);
});

test("a key sees only its user's pairs, and only a curator decides", async () => {
  const texts: [string, string] = ['The barn is red', 'The barn is green'];
  const farm = await pair('farms', 'conflict', texts, { user: 'farm' });
  const farm2 = await pair('farms', 'conflict', texts, { user: 'farm2' });
  const keyOf = async (role: string) =>
    app.as((await app.post('/keys', { name: role, role, agent: 'farms', user: 'farm' })).key);
  const [curator, writer] = [await keyOf('curator'), await keyOf('writer')];
  const choice = { choice: 'keepBoth' };
  expect(await curator.get('/agents/farms/reviews')).toMatchObject({
    total: 1,
    items: [{ id: farm.id }],
  });
  expect((await curator.get('/agents/farms/reviews/counts')).conflicts).toBe(1);
  expect((await curator.send('GET', `/reviews/${farm2.id}`)).status).toBe(404);
  expect((await curator.send('POST', `/reviews/${farm2.id}/decision`, choice)).status).toBe(404);
  expect((await writer.send('POST', `/reviews/${farm.id}/decision`, choice)).status).toBe(403);
  await curator.post(`/reviews/${farm.id}/decision`, choice);
  expect((await writer.send('POST', `/reviews/${farm.id}/undo`)).status).toBe(403);
});
