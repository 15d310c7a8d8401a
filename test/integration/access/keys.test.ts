import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { DAY_MS } from '@/lib/core/durations';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../../support/app';
import { execute, hire } from '../../support/orchestrator';
import { passMinutes } from '../../support/runs';

let app: TestApp;
let other: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  const env = { ...NO_EMBEDDER, DORMOUSE_RATE_LIMIT: '5' };
  other = await startApp({ env, databaseUrl: app.databaseUrl });
});
afterEach(() => vi.useRealTimers());
afterAll(async () => {
  await other.stop();
  await app.stop();
});

const newKey = (fields = {}) => app.post('/keys', { name: 'k', role: 'writer', ...fields });
const listed = async (id: string) => (await app.get('/keys')).items.find((key) => key.id === id);
const inDays = (days: number) => new Date(app.ctx.now().getTime() + days * DAY_MS);

test('a key is stored hashed, and its revocation holds at once in another process', async () => {
  const { id, key } = await newKey();
  expect(JSON.stringify(await app.ctx.db.apiKey.findMany())).not.toContain(key.slice(3));
  expect(await other.as(key).get('/me')).toMatchObject({ name: 'k', role: 'writer' });
  await app.delete(`/keys/${id}`);
  expect(await other.as(key).send('GET', '/me')).toMatchObject({
    status: 401,
    body: { error: { message: 'This key is unknown or has been revoked.' } },
  });
});

test('a key expires, says when, and stays in the list', async () => {
  const expiresAt = inDays(2).toISOString();
  const { id, key } = await newKey({ expiresAt });
  app.passDays(1);
  expect((await app.as(key).send('GET', '/me')).status).toBe(200);
  app.passDays(1);
  expect(await app.as(key).send('GET', '/me')).toMatchObject({
    status: 401,
    body: { error: { message: `This key expired at ${expiresAt}.` } },
  });
  expect(await listed(id)).toMatchObject({ expiresAt });
  await expect(newKey({ expiresAt })).rejects.toThrow(/400.*expiresAt: must be in the future/);
});

test('the first use shows at once, and later ones at most once a minute', async () => {
  const { id, key, lastUsedAt } = await newKey();
  expect(lastUsedAt).toBeNull();
  await app.as(key).get('/me');
  const first = (await listed(id)).lastUsedAt;
  expect(first).not.toBeNull();
  await app.as(key).get('/me');
  expect((await listed(id)).lastUsedAt).toBe(first);
  passMinutes(app, 2);
  await app.as(key).get('/me');
  await expect.poll(async () => (await listed(id)).lastUsedAt > first).toBe(true);
});

test('a key over its rate is told how long to wait, and slows no other', async () => {
  const [busy, quiet] = [await newKey(), await newKey()];
  const call = ({ key }) =>
    other.request('/api/v1/me', { headers: { authorization: `Bearer ${key}` } });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 60_000 });
  const replies = await Promise.all(Array.from({ length: 6 }, () => call(busy)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429]);
  const refusal = replies.find(({ status }) => status === 429)!;
  expect(refusal.headers.get('retry-after')).toBe('60');
  expect((await refusal.json()).error.message).toContain('DORMOUSE_RATE_LIMIT');
  expect((await call(quiet)).status).toBe(200);
  vi.advanceTimersByTime(60_000);
  expect((await call(busy)).status).toBe(200);
});

test('the orchestrator drops the run of a revoked key, and no other', async () => {
  const agents = await hire(app, 'team');
  const tasks = [{ key: 'flour', title: 'Find the price of rye flour' }];
  const [revoked, kept] = [await newKey(), await newKey()];
  const dropped = await execute(app, { agents, tasks }, app.as(revoked.key));
  const finished = await execute(app, { agents, tasks }, app.as(kept.key));
  await dropped.turn();
  await app.delete(`/keys/${revoked.id}`);
  expect(await dropped.settle()).toMatchObject({ status: 'cancelled', tasks: [{ artifacts: [] }] });
  expect(await dropped.log()).toContain('may no longer write');
  expect((await finished.settle()).status).toBe('done');
  await app.delete(`/keys/${kept.id}`);
  expect((await finished.settle()).status).toBe('done');
});

test.each([{ host: 'other.example' }, { origin: 'https://other.example' }])(
  'even a good key is refused with %o',
  async (header) => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, ...header };
    const response = await app.request('/api/v1/agents', { headers });
    expect(response.status).toBe(403);
    expect((await response.json()).error.message).toContain('DORMOUSE_URL');
  },
);
