import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { trimActivity } from '@/lib/activity/trim-activity';
import { errorReply } from '@/lib/api/error-reply';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import type { Job } from '@/lib/core/schemas/activity';
import { enqueueEmbed } from '@/lib/db/jobs';
import { log } from '@/lib/system/log';
import { JOBS } from '@/workers/jobs';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { importerOf } from '../support/imports';
import { serveOnLoopback } from '../support/loopback';
import { eventually, sleeper } from '../support/sleeping';
import { tablesHolding } from '../support/tables';

const ENV = { ...NO_EMBEDDER, DORMOUSE_LOG_LEVEL: 'debug' };
const lines: string[] = [];

let app: TestApp;
beforeAll(async () => {
  Object.assign(log, { [pino.symbols.streamSym]: { write: (line: string) => lines.push(line) } });
  app = await startApp({ env: ENV });
});
afterEach(async () => {
  await app.stopWorker();
  vi.restoreAllMocks();
});
afterAll(() => app.stop());

async function jobOf(name: string, client = app.as(ADMIN_KEY)): Promise<Job> {
  return (await client.get('/jobs?limit=500')).items.find((job: Job) => job.name === name);
}

async function scrape(from: TestApp, key = ADMIN_KEY) {
  return from.request('/api/v1/metrics', { headers: { authorization: `Bearer ${key}` } });
}

test('cancelling a job leaves its sleep cancelled, its course paused and its import cancelled', async () => {
  await sleeper(app, 'idle');
  const sleep = await app.post('/agents/idle/sleeps');
  const text = '# Tides\n\nThe moon pulls the sea twice a day, and so the harbour fills.';
  const course = await app.post('/agents/idle/courses', { title: 'Tides', text });
  const load = await importerOf(app, 'idle').start('The quay is long.', { filename: 'quay.txt' });
  expect(await jobOf('sleep')).toMatchObject({
    status: 'waiting',
    agent: 'idle',
    subject: sleep.id,
  });

  const { key } = await app.post('/keys', { name: 'Other', role: 'admin', agent: 'other' });
  expect(await app.as(key).get('/jobs')).toMatchObject({ items: [], total: 0 });
  const { id } = await jobOf('sleep');
  expect((await app.as(key).send('POST', `/jobs/${id}/cancel`)).status).toBe(404);

  for (const name of ['sleep', 'study', 'import']) {
    await app.post(`/jobs/${(await jobOf(name)).id}/cancel`);
  }
  expect([await jobOf('sleep'), await jobOf('study')]).toEqual([undefined, undefined]);
  expect((await app.get(`/sleeps/${sleep.id}`)).status).toBe('cancelled');
  expect((await app.get(`/courses/${course.id}`)).status).toBe('paused');
  expect((await app.get(`/imports/${load.id}`)).status).toBe('cancelled');

  await enqueueEmbed(app.ctx.db);
  expect((await app.send('POST', `/jobs/${(await jobOf('embed')).id}/cancel`)).status).toBe(409);
});

test("a failed job shows a cause without the error's words, and runs again on request", async () => {
  const embed = vi.spyOn(JOBS, 'embed').mockImplementation(async () => JSON.parse('marzipan'));
  await enqueueEmbed(app.ctx.db);
  await app.startWorker();
  await eventually(async () => (await jobOf('embed'))?.status).toBe('failed');
  await app.stopWorker();
  expect((await jobOf('embed')).cause).toMatch(/SyntaxError|stopped/);
  expect(await tablesHolding(app, 'marzipan')).toEqual([]);
  expect(lines.join()).toContain('A job failed');
  expect(lines.join()).not.toContain('marzipan');

  await app.ctx.db.$executeRaw`UPDATE graphile_worker._private_jobs SET attempts = max_attempts`;
  const [{ id }] = (await app.get('/jobs?status=failed')).items.filter(
    ({ name }) => name === 'embed',
  );
  expect(await jobOf('embed')).toMatchObject({ dueAt: null });
  embed.mockResolvedValue();
  expect(await app.post(`/jobs/${id}/retry`)).toMatchObject({ status: 'waiting', attempts: 0 });
  await app.startWorker();
  await eventually(() => jobOf('embed')).toBeUndefined();
});

test('the log is JSON lines that hold no text, user or secret, whatever fails', async () => {
  const url = await serveOnLoopback((request, response) => {
    const message = `marzipan, sent with ${request.headers.authorization}`;
    response.writeHead(400, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }),
    );
  });
  const env = { ...ENV, ANTHROPIC_API_KEY: 'sk-nougat', ANTHROPIC_BASE_URL: url };
  const withModel = await startApp({ env, databaseUrl: app.databaseUrl });
  const messages = [{ role: 'user', content: 'I hide the marzipan in the piano.' }];
  await withModel.send('POST', '/agents/sweet/messages', { user: 'praline', messages, wait: true });
  await withModel.send('POST', '/agents/sweet/chat', {
    user: 'praline',
    message: 'Where is the marzipan?',
  });
  await withModel.stop();
  await app.post('/agents/sweet/recall', { query: 'marzipan', user: 'praline' });
  await app.send('GET', '/agents/sweet/memories?marzipan=1');

  const { db } = app.ctx;
  const failures = [
    () => JSON.parse('{"content": marzipan}'),
    () => db.agent.create({ data: { id: 'marzipan', marzipan: 'marzipan' } as never }),
    () => db.memory.findUnique({ where: { id: 'marzipan' } }),
    () => db.$queryRaw`SELECT ${'marzipan'}::text::int`,
    () => fetch(url.replace('//', '//praline:nougat@')),
    () => Promise.reject('marzipan'),
  ];
  for (const fail of failures) {
    const thrown = await (async () => fail())().catch((error) => error);
    expect(String(thrown)).toMatch(/marzipan|nougat/);
    expect(errorReply(thrown).status).toBe(500);
    log.error({ err: thrown });
  }

  expect(lines.join()).not.toMatch(new RegExp(`marzipan|praline|nougat|${ADMIN_KEY}`));
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ level: 'debug', operation: 'recall', outcome: 'ok', agent: 'sweet' }),
  );
  const causes = entries.filter(({ msg }) => msg === 'A request failed').map(({ err }) => err);
  expect(causes).toHaveLength(failures.length);
  expect(causes[0]).toMatchObject({
    type: 'SyntaxError',
    stack: expect.arrayContaining([expect.stringContaining('activity.test.ts')]),
  });
  expect(JSON.stringify(causes[3])).toContain('22P02');
});

test("the database's full disk is answered as such", async () => {
  const thrown = await app.ctx.db.$executeRaw`DO $$ BEGIN RAISE disk_full; END $$`.catch(
    (error) => error,
  );
  expect(errorReply(thrown).status).toBe(507);
});

test('metrics add up across processes, and name no user or agent', async () => {
  const other = await startApp({ env: ENV, databaseUrl: app.databaseUrl });
  const { id } = await app.post('/agents/gauge/memories', {
    content: 'It is 4.',
    user: 'wilhelmina',
  });
  for (const each of [app, other, other]) await each.get(`/memories/${id}/history`);
  await other.send('GET', `/memories/${id.replace(/.{12}$/, '0'.repeat(12))}/history`);
  await other.stop();

  const reader = await app.post('/keys', { name: 'Prometheus', role: 'reader' });
  const response = await scrape(app, reader.key);
  expect(response.headers.get('content-type')).toMatch(/^text\/plain; version=0.0.4/);
  const text = await response.text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      '# TYPE dormouse_call_duration_seconds histogram',
      'dormouse_calls_total{operation="listHistory",outcome="ok"} 3',
      'dormouse_calls_total{operation="listHistory",outcome="refused"} 1',
      'dormouse_call_duration_seconds_bucket{operation="listHistory",le="+Inf"} 4',
      'dormouse_call_duration_seconds_count{operation="listHistory"} 4',
      'dormouse_worker_up 0',
      'dormouse_jobs{status="running"} 0',
    ]),
  );
  expect(text).not.toMatch(/wilhelmina|"gauge"/);
  expect(await app.get(`/audit?caller=key:${reader.id}`)).toMatchObject({ total: 0 });

  const limited = await app.post('/keys', { name: 'One', role: 'admin', agent: 'gauge' });
  expect((await scrape(app, limited.key)).status).toBe(403);
});

test('each kind of entry is kept up to its count and its age, and users go with their entries', async () => {
  const count = async (kind: string) => (await app.get(`/audit?kind=${kind}`)).total;
  const { db } = app.ctx;
  for (let call = 0; call < 5; call++) {
    app.passDays(0.1);
    await app.post('/agents/gauge/recall', { query: 'four', user: 'passer-by' });
  }
  await db.latency.create({ data: { hour: new Date(0), operation: 'old', bucket: 0, count: 1 } });
  expect(await count('read')).toBeGreaterThan(5);
  await trimActivity(app.ctx, 3);
  expect([await count('read'), await count('change')]).toEqual([3, 3]);
  expect(await db.latency.count({ where: { operation: 'old' } })).toBe(0);

  app.passDays(AUDIT_LIMITS.readDays + 1);
  await trimActivity(app.ctx);
  expect([await count('read'), await count('change')]).toEqual([0, 3]);
  expect(await db.auditUser.count({ where: { userId: 'passer-by' } })).toBe(0);
  app.passDays(AUDIT_LIMITS.otherDays);
  await trimActivity(app.ctx);
  expect([await db.auditEntry.count(), await db.auditCaller.count()]).toEqual([0, 0]);
});
