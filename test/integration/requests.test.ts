import { afterAll, beforeAll, expect, test } from 'vitest';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  await app.put('/agents/a', {});
});
afterAll(() => app.stop());

async function postRaw(body: BodyInit) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  const response = await app.request('/api/v1/agents/a/memories', {
    method: 'POST',
    headers,
    body,
  });
  return { status: response.status, message: (await response.json()).error?.message };
}

test.each([
  ['POST', '/agents/a/memories', { content: 'x', usr: 'ada' }, 'usr: unknown field'],
  ['POST', '/agents/a/memories?user=ada', { content: 'x' }, 'user: unknown query parameter'],
  ['POST', '/agents/a/memories', {}, 'content: is required'],
  ['POST', '/agents/a/memories', { content: ' \n' }, 'content: must not be blank'],
  ['POST', '/agents/a/memories', { content: 'x', user: '' }, 'user: must not be blank'],
  ['POST', '/agents/a/memories', { content: 'x', at: '2026-02-30' }, 'at: '],
  ['PUT', '/agents/a', { settings: { sleepSchedule: 'nightly' } }, 'settings.sleepSchedule: '],
  ['PUT', '/agents/a%20b', {}, 'agent: '],
  ['GET', '/agents/a/memories?usr=ada', undefined, 'usr: unknown query parameter'],
  ['GET', '/agents/a/memories?user=a&user=b', undefined, 'user: must be given once'],
  ['GET', '/agents/a/memories?limit=501', undefined, 'limit: '],
  ['GET', '/agents/a/memories?cursor=nonsense', undefined, 'cursor: '],
  ['GET', '/agents/a/memories?perspective=Cost', undefined, 'perspective: must be one of People'],
  ['GET', '/memories/7', undefined, 'id: '],
])('%s %s with %j is a 400 that names the cause', async (method, path, body, cause) => {
  const reply = await app.send(method, path, body);
  expect(reply).toMatchObject({ status: 400, body: { error: { code: 'invalid_request' } } });
  expect(reply.body.error.message).toContain(cause);
});

test.each([
  ['cut-off JSON', '{"content": "x', 400, 'not JSON'],
  ['bytes that are not UTF-8', Buffer.from('{"content": "caf\xe9"}', 'latin1'), 400, 'UTF-8'],
  ['deep nesting', `{"metadata": ${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 400, 'nests deeper'],
  ['too many values', JSON.stringify({ tags: Array(2e5).fill(0) }), 413, 'values'],
  ['a body over 16 MB', JSON.stringify({ content: 'x'.repeat(17e6) }), 413, '16 MB'],
])('%s is refused', async (_name, body, status, cause) => {
  expect(await postRaw(body)).toEqual({ status, message: expect.stringContaining(cause) });
});

test('JSON is read without a content type, and with a byte order mark', async () => {
  expect((await postRaw('\ufeff{"content": "From a shell"}')).status).toBe(200);
});

test('the OpenAPI document is open, and made from the schemas that validate', async () => {
  const document = await (await app.request('/api/v1/openapi.json')).json();
  const { post, get } = document.paths['/api/v1/agents/{agent}/memories'];
  expect(document.openapi).toBe('3.1.0');
  expect(post.requestBody.content['application/json'].schema).toMatchObject({
    required: ['content'],
    additionalProperties: false,
  });
  expect(get.parameters.map(({ name }) => name)).toEqual(expect.arrayContaining(['agent', 'q']));
  expect(document.components.schemas.Memory.required).toContain('strength');
});

test('health follows the worker, and says that the embedder is unavailable', async () => {
  const health = async () => (await app.request('/api/health')).json();
  expect(await health()).toMatchObject({ status: 'degraded', worker: 'down' });
  await app.startWorker();
  expect(await health()).toMatchObject({ status: 'ok', embedder: 'unavailable' });
  await app.stopWorker();
  expect((await app.request('/api/health')).status).toBe(503);
});

test('latency is counted for each operation', async () => {
  for (let i = 0; i < 3; i++) await app.get('/me');
  const { items } = await app.get('/latency');
  const timed = items.find(({ operation }) => operation === 'getCaller');
  expect(timed.count).toBe(3);
  expect(timed.p95Ms).toBeGreaterThanOrEqual(timed.p50Ms);
});
