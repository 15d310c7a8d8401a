import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ worker: true });
});
afterAll(() => app.stop());

test('a PUT changes only what it names', async () => {
  await app.put('/agents/buyer', { role: 'Procurement', settings: { capacity: 50 } });
  const agent = await app.put('/agents/buyer', { name: 'Bea', settings: { autoSleep: false } });
  expect(agent).toMatchObject({ id: 'buyer', name: 'Bea', role: 'Procurement', nextSleepAt: null });
  expect(agent.settings).toMatchObject({ capacity: 50, autoSleep: false, archiveBelow: 0.1 });
  expect(agent.perspectives).toHaveLength(5);
});

test('editing perspectives rescores what is stored', async () => {
  const { id } = await app.post('/agents/view/memories', { content: 'The price rose by 40 euros' });
  await app.put('/agents/view', {
    perspectives: [
      { name: 'Cost', description: 'prices, money and budgets' },
      { name: 'Safety', description: 'injuries and protective gear' },
    ],
  });
  const strengths = async () => (await app.get(`/memories/${id}`)).perspectives;
  await expect.poll(async () => (await strengths()).Cost, { timeout: 20_000 }).toBeGreaterThan(0.4);
  expect((await strengths()).Safety).toBeLessThan(0.2);
  expect((await app.get(`/memories/${id}`)).version).toBe(1);
});

test("removing a user or an agent leaves none of their words, and all of the others'", async () => {
  const everything = async () => {
    const tables = await app.ctx.db
      .$queryRaw`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`;
    const dumps = tables.map(({ tablename }) =>
      app.ctx.db.$queryRawUnsafe(`SELECT t::text FROM "${tablename}" t`),
    );
    return JSON.stringify(await Promise.all(dumps));
  };
  for (const [user, word] of [
    ['ada', 'quokka'],
    ['bo', 'axolotl'],
  ]) {
    const messages = ['I feed my', 'I weighed my', 'A vet saw my'].map((start) => ({
      role: 'user',
      content: `${start} pet ${word} at home.`,
    }));
    await app.post('/agents/zoo/messages', { user, conversation: word, messages });
  }
  await app.put('/agents/zoo/users/ada', { name: 'Ada' });
  expect((await app.get('/agents/zoo/users')).items).toMatchObject([
    { id: 'ada', name: 'Ada', memories: 3 },
    { id: 'bo', name: 'bo' },
  ]);

  const preview = await app.post('/agents/zoo/sleeps', { preview: true, wait: true });
  expect(JSON.stringify(preview.changes)).toContain('quokka');
  await app.post('/agents/zoo/sleeps', { wait: true });
  await app.post('/agents/zoo/recall', { user: 'ada', query: 'quokka' });
  await app.get('/agents/zoo/recalls');

  await app.delete('/agents/zoo/users/ada');
  expect(await everything()).not.toContain('quokka');
  expect(await everything()).toContain('axolotl');
  await app.post('/agents/zoo/recall', { user: 'passer-by', query: 'Any wombat?' });
  await app.get('/agents/zoo/recalls');
  await app.delete('/agents/zoo/users/passer-by');
  expect(await everything()).not.toContain('wombat');
  await app.delete('/agents/zoo');
  expect(await everything()).not.toContain('axolotl');
});

test("a memory fades on its scope's active days only", async () => {
  const add = (user) =>
    app.post('/agents/days/memories', { user, kind: 'note', content: 'A note' });
  const [busy, idle] = [await add('busy'), await add('idle')];
  for (let day = 0; day < 2; day++) {
    app.passDays(45);
    await add('busy');
    await add('busy');
  }
  expect((await app.get(`/memories/${busy.id}`)).strength).toBe(0.9025);
  expect((await app.get(`/memories/${idle.id}`)).strength).toBe(1);
  const { items } = await app.get('/agents/days/memories?sort=strength');
  expect(items.map(({ strength }) => strength)).toEqual([1, 1, 1, 0.95, 0.95, 0.9025]);
});

test('users are found by part of an id or name, the exact id first', async () => {
  await app.put('/agents/inn/users/guest-1', { name: 'Zoë' });
  await app.put('/agents/inn/users/guest-2', {});
  await app.post('/agents/inn/memories', { user: 'guest-12', kind: 'note', content: 'Late' });
  const ids = async (query: string) =>
    (await app.get(`/agents/inn/users?${query}`)).items.map(({ id }) => id);
  expect(await ids('q=ZOE')).toEqual(['guest-1']);
  expect(await ids('sort=memories&limit=2')).toEqual(['guest-12', 'guest-1']);
  expect(await ids('sort=memories&q=guest-1')).toEqual(['guest-1', 'guest-12']);
  expect(await app.get('/agents/inn')).toMatchObject({ users: 3, memories: 1, ownMemories: 0 });
});

test('with learning off, a user’s messages are kept and yield no facts', async () => {
  const say = (content: string) =>
    app.post('/agents/shy/messages', {
      user: 'kim',
      wait: true,
      messages: [{ role: 'user', content }],
    });
  await app.put('/agents/shy/users/kim', { name: 'Kim' });
  const { revision } = await app.get('/agents/shy');
  expect(await app.put('/agents/shy/users/kim', { learning: false })).toMatchObject({
    name: 'Kim',
    learning: false,
  });
  expect((await app.get('/agents/shy')).revision).not.toBe(revision);
  expect(await say('I live in Leeds.')).toMatchObject({
    episodes: [{ status: 'active' }],
    facts: [],
  });
  await app.put('/agents/shy/users/kim', { learning: true });
  expect((await say('I work at Acme.')).facts).toHaveLength(1);
});
