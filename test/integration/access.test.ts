import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSignInLink } from '@/lib/access/sign-in';
import { ADMIN_KEY, NO_EMBEDDER, ORIGIN, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

const withKey = async (grant: object) =>
  app.as((await app.post('/keys', { name: 'k', ...grant })).key);

describe('closed by default', () => {
  test('every operation but health refuses a request without a key, or with a wrong one', async () => {
    const { paths } = await (await app.request('/api/v1/openapi.json')).json();
    const operations = Object.entries(paths)
      .filter(([path]) => path !== '/api/health')
      .flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => [method.toUpperCase(), path]),
      );
    expect(operations.length).toBeGreaterThan(20);
    for (const [method, path] of operations) {
      for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
        expect((await app.request(path, { method, headers })).status, `${method} ${path}`).toBe(
          401,
        );
      }
    }
  });

  test("better-auth's own routes are not reachable", async () => {
    const response = await app.request('/api/auth/sign-up/email', { method: 'POST' });
    expect(response.status).toBe(401);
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

  test('a link signs the owner in once, until they sign out', async () => {
    const path = (await createSignInLink(app.ctx)).replace(ORIGIN, '');
    await app.request(path, { method: 'HEAD' });
    const signedIn = await app.request(path);
    expect(signedIn.headers.get('location')).toBe('/');
    const [setCookie] = signedIn.headers.getSetCookie();
    expect(setCookie).toMatch(/HttpOnly.*SameSite=Lax/);
    const cookie = setCookie.split(';')[0];
    const me = (headers = {}) => app.request('/api/v1/me', { headers: { cookie, ...headers } });

    expect(await (await me()).json()).toMatchObject({ name: 'Owner', role: 'admin' });
    expect((await me({ origin: 'http://127.0.0.1:5173' })).status).toBe(403);
    expect((await app.request(path)).headers.get('location')).toBe('/signed-out?link=expired');

    await app.request('/api/sign-out', { method: 'POST', headers: { cookie, origin: ORIGIN } });
    expect((await me()).status).toBe(401);
  });

  test('a key is stored hashed, and stops working when revoked', async () => {
    const { id, key } = await app.post('/keys', { name: 'short-lived', role: 'reader' });
    expect(JSON.stringify(await app.ctx.db.apiKey.findMany())).not.toContain(key);
    expect((await app.as(key).send('GET', '/agents')).status).toBe(200);
    await app.delete(`/keys/${id}`);
    expect((await app.as(key).send('GET', '/agents')).status).toBe(401);
  });
});

describe('a key for the user farm', () => {
  let farm: ReturnType<TestApp['as']>;
  let own, theirs, mine, elsewhere, theirRelation;

  beforeAll(async () => {
    const add = (agent, user, content) =>
      app.post(`/agents/${agent}/memories`, { kind: 'concept', user, content });
    own = await add('vet', undefined, 'Goats need minerals');
    mine = await add('vet', 'farm', 'Our goats eat hay');
    theirs = await add('vet', 'farm2', 'Our goats eat zucchini');
    elsewhere = await add('bank', 'farm', 'The zucchini loan');
    theirRelation = await app.post('/agents/vet/relations', {
      source: theirs.id,
      target: own.id,
      type: 'implies',
    });
    await app.patch(`/memories/${theirs.id}`, { sources: [own.id] });
    farm = await withKey({ role: 'admin', agent: 'vet', user: 'farm' });
  });

  test('sees nothing of farm2 or another agent, in any list, graph or count', async () => {
    const paths = [
      '/agents',
      '/agents/vet/users',
      '/agents/vet/memories?status=all',
      '/agents/vet/memories?q=goats',
      `/agents/vet/memories?derivedFrom=${own.id}`,
      '/agents/vet/graph',
      `/agents/vet/graph?around=${own.id}`,
      '/agents/vet/heatmap',
      '/overview',
      '/expertise',
      '/runs',
      '/agents/vet/graph/replay',
      '/agents/vet/topics',
      '/agents/vet/overview',
      '/agents/vet/reviews',
      '/agents/vet/timeline',
      '/agents/vet/transcripts',
      '/agents/vet/memory-ids',
      '/agents/vet/chats',
      '/agents/vet/tiers',
      `/memories/${own.id}/relations`,
    ];
    for (const path of paths) {
      const text = JSON.stringify(await farm.get(path));
      expect(text, path).not.toMatch(new RegExp(`farm2|zucchini|bank|${theirs.id}`));
    }
    expect((await farm.get('/agents/vet')).memories).toBe(2);
    expect((await farm.get('/agents/vet/memories')).total).toBe(2);
    expect((await farm.get('/status')).embedder.pending).toBe(2);
  });

  test('finds no memory or relation of theirs by id', async () => {
    for (const { id } of [theirs, elsewhere]) {
      const replies = await Promise.all([
        farm.send('GET', `/memories/${id}`),
        farm.send('GET', `/memories/${id}/history`),
        farm.send('GET', `/agents/vet/graph?around=${id}`),
        farm.send('PATCH', `/memories/${id}`, { content: 'x' }),
        farm.send('DELETE', `/memories/${id}`),
        farm.send('POST', `/memories/${id}/restore`),
        farm.send('POST', '/agents/vet/relations', { source: mine.id, target: id, type: 'causes' }),
        farm.send('DELETE', `/relations/${theirRelation.id}`),
      ]);
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([404]));
    }
  });

  test("cannot name another scope, change the agent's own, or make a wider key", async () => {
    const replies = await Promise.all([
      farm.send('GET', '/agents/vet/memories?user=farm2'),
      farm.send('GET', '/agents/bank/memories'),
      farm.send('POST', '/agents/vet/memories', { content: 'x', user: 'farm2' }),
      farm.send('PATCH', `/memories/${own.id}`, { content: 'x' }),
      farm.send('DELETE', `/memories/${own.id}`),
      farm.send('PUT', '/agents/vet', { persona: 'x' }),
      farm.send('DELETE', '/agents/vet'),
      farm.send('DELETE', '/agents/vet/users/farm2'),
      farm.send('POST', '/keys', { name: 'wider', role: 'admin' }),
      farm.send('GET', '/latency'),
    ]);
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403]));
  });

  test('implies its user on a write', async () => {
    expect((await farm.post('/agents/vet/memories', { content: 'Two kids' })).user).toBe('farm');
  });
});

test.each([
  ['reader', 'POST', '/agents/roles/memories', { content: 'x' }],
  ['writer', 'PUT', '/agents/roles', {}],
  ['curator', 'DELETE', '/agents/roles', undefined],
  ['curator', 'POST', '/keys', { name: 'x', role: 'reader' }],
])('a %s may not %s %s', async (role, method, path, body) => {
  expect((await (await withKey({ role })).send(method, path, body)).status).toBe(403);
});
