import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

function agentAt(path: string) {
  return {
    add: (body: object): Promise<Memory> => app.post(`${path}/memories`, body),
    get: (route: string) => app.get(`${path}/${route}`),
    post: (route: string, body: object) => app.post(`${path}/${route}`, body),
    async say(times: string[], more = {}): Promise<Memory[]> {
      const messages = times.map((at, i) => ({ role: 'user', content: `Crate ${i}.`, at }));
      return (await app.post(`${path}/messages`, { messages, ...more })).episodes;
    },
  };
}

const as = async (key: object) => app.as((await app.post('/keys', { name: 'k', ...key })).key);

test('a bulk change spans slices and scopes, and is undone as one', async () => {
  const agent = agentAt('/agents/bulk');
  await agent.say(Array(23).fill('2026-01-01'), { user: 'farm' });
  await agent.say(['2026-01-02'], { user: 'farm2' });
  const first = await agent.get('memory-ids?limit=20');
  const ids = [...first.items, ...(await agent.get(`memory-ids?cursor=${first.nextCursor}`)).items];
  const change = (action: string, tag?: string) => agent.post('bulk-changes', { action, ids, tag });
  const count = async (query: string) => (await agent.get(`memories?${query}`)).total;

  expect(await change('tag', 'dock')).toMatchObject({ changed: 24, skipped: 0 });
  expect(await change('tag', 'dock')).toEqual({ group: null, changed: 0, skipped: 24 });
  expect(await count('tag=dock')).toBe(24);
  await change('pin');
  const { group } = await change('delete');
  expect(await count('status=trashed')).toBe(24);
  expect(await app.post(`/changes/${group}/undo`)).toMatchObject({ undone: 24 });
  await change('delete');
  await change('restore');
  await change('untag', 'dock');
  expect(await app.get(`/memories/${ids[0]}`)).toMatchObject({
    status: 'active',
    pinned: true,
    tags: [],
  });

  const farm = await as({ role: 'curator', agent: 'bulk', user: 'farm' });
  const unpin = { action: 'unpin', ids };
  expect(await farm.post('/agents/bulk/bulk-changes', unpin)).toMatchObject({ changed: 23 });
  expect(await app.post('/agents/other/bulk-changes', unpin)).toMatchObject({ changed: 0 });
  const untagged = await app.send('POST', '/agents/bulk/bulk-changes', { action: 'tag', ids });
  expect(untagged.body.error.message).toMatch(/^tag: must be given/);
});

test('of two deleted files with one path, a bulk restore brings back one', async () => {
  const agent = agentAt('/agents/files');
  const ids = [];
  for (const content of ['Old', 'New']) {
    const { id } = await agent.add({ kind: 'note', path: '/memories/a.md', content });
    ids.push((await app.delete(`/memories/${id}`)).id);
  }
  const restored = await agent.post('bulk-changes', { action: 'restore', ids });
  expect(restored).toMatchObject({ changed: 1, skipped: 1 });
});

test('the timeline counts by kind in local days, and a span filters the list', async () => {
  const agent = agentAt('/agents/days');
  await agent.say(['2026-03-01T23:30:00Z', '2026-03-02T08:00:00Z', '2026-03-09T08:00:00Z']);
  await agent.add({ content: 'Crates are blue', at: '2026-03-02T09:00:00Z' });
  const { unit, spans } = await agent.get('timeline?offsetMinutes=60');
  expect([unit, spans.length, spans[1].counts]).toEqual(['day', 8, {}]);
  const [{ from, to, counts }] = spans;
  expect([from, counts]).toEqual(['2026-03-01T23:00:00.000Z', { episode: 2, fact: 1 }]);
  expect((await agent.get(`memories?from=${from}&to=${to}`)).total).toBe(3);
  expect((await agent.get(`memories?from=${to}&q=crate`)).total).toBe(1);

  await agent.say(['1000-01-01', '8999-12-31']);
  expect((await agent.get('timeline')).unit).toBe('century');
  expect((await agent.get('timeline?kind=note')).spans).toEqual([]);
});

test('conversations are listed by scope, and read in order with their facts', async () => {
  const agent = agentAt('/agents/talks');
  const days = ['2026-01-01', '2026-01-02', '2026-01-03'];
  const [first, second, third] = await agent.say(days, { user: 'farm', conversation: 'dock' });
  await agent.say(['2026-02-01'], { user: 'farm2', conversation: 'dock' });
  const fact = await agent.add({ user: 'farm', content: 'It is late', sources: [third!.id] });
  await app.delete(`/memories/${first!.id}`);
  expect((await agent.get('transcripts')).items).toMatchObject([
    { name: 'dock', user: 'farm2', messages: 1 },
    { name: 'dock', user: 'farm', messages: 2, opening: 'Crate 1.' },
  ]);

  const page = await agent.get('transcript?conversation=dock&user=farm&limit=1');
  expect(page).toMatchObject({ total: 2, items: [{ id: second!.id, facts: [] }] });
  const next = await agent.get(`transcript?conversation=dock&user=farm&cursor=${page.nextCursor}`);
  expect(next).toMatchObject({ nextCursor: null, items: [{ facts: [{ id: fact.id }] }] });
  const farm2 = await as({ role: 'reader', agent: 'talks', user: 'farm2' });
  expect((await farm2.get('/agents/talks/transcripts')).total).toBe(1);
  expect((await farm2.get('/agents/talks/transcript?conversation=dock')).total).toBe(1);
});

test('a strength history fades between uses and steps up at each', async () => {
  const agent = agentAt('/agents/curves');
  const { id } = await agent.add({ content: 'The pump is in bay 4' });
  for (const outcome of [undefined, 'helpful']) {
    app.passDays(1);
    await agent.post('recall', { query: 'nothing' });
    app.passDays(1);
    const recall = await agent.post('recall', { query: 'pump' });
    await app.post(`/recalls/${recall.id}/feedback`, { used: [id], outcome });
  }
  const { since, uses, now } = await app.get(`/memories/${id}/strength`);
  expect(since.strength).toBe(1);
  expect(uses[0].before).toBeCloseTo(0.95);
  expect(uses[1].before).toBeCloseTo(uses[0].after * 0.95);
  expect(now.strength).toBeCloseTo(uses[1].after);
});

test('a promoted memory reaches every user, and takes nothing else of its own along', async () => {
  const agent = agentAt('/agents/shared');
  const [message] = await agent.say(['2026-01-01'], { user: 'farm' });
  const personal = { user: 'farm', sources: [message!.id], ref: 'r1', metadata: { by: 'farm' } };
  const { id } = await agent.add({
    ...personal,
    content: 'My depot shuts at noon',
    subject: 'farm',
  });
  const limited = await as({ role: 'curator', agent: 'shared', user: 'farm' });
  expect((await limited.send('POST', `/memories/${id}/promote`, {})).status).toBe(403);

  const content = 'The depot shuts at noon';
  const { memory, group } = await app.post(`/memories/${id}/promote`, { content });
  const farm2 = await as({ role: 'reader', agent: 'shared', user: 'farm2' });
  const { results } = await farm2.post('/agents/shared/recall', { query: 'depot' });
  expect(results).toMatchObject([{ id: memory.id, user: null, content, sources: [], ref: null }]);
  const seen = JSON.stringify([results, await farm2.get(`/memories/${memory.id}/history`)]);
  expect(seen).not.toMatch(new RegExp(`farm|${id}|${message!.id}`));

  await app.post(`/changes/${group}/undo`);
  expect((await agent.get('memories?kind=fact')).items).toMatchObject([{ id }]);
});

test("an edit can set a procedure's record, and no other kind has one", async () => {
  const agent = agentAt('/agents/records');
  const { id } = await agent.add({ kind: 'procedure', content: 'Bleed the pump', failures: 4 });
  const edited = await app.patch(`/memories/${id}`, { successes: 3, steps: ['Open it'] });
  expect(edited).toMatchObject({ successes: 3, failures: 4, steps: ['Open it'] });
  const fact = await agent.add({ content: 'The pump is old' });
  expect((await app.send('PATCH', `/memories/${fact.id}`, { failures: 1 })).status).toBe(400);
});
