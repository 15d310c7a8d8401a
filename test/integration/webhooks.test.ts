import { Webhook } from 'standardwebhooks';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { followChanges } from '@/lib/activity/changes/follow-changes';
import { followErasures } from '@/lib/activity/changes/follow-erasures';
import { WEBHOOK_LIMITS } from '@/lib/core/webhooks/rules';
import { noticeSilentTasks } from '@/lib/runs/notice-silent-tasks';
import { MAX_ATTEMPTS, runSleep } from '@/lib/sleep/run-sleep';
import { deliverDue } from '@/lib/webhooks/deliver-due';
import { tendWebhooks } from '@/lib/webhooks/tend-webhooks';
import { trimDeliveries } from '@/lib/webhooks/trim-deliveries';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { importerOf, jsonLines } from '../support/imports';
import { NEVER } from '../support/models';
import { startReceiver, type Receiver } from '../support/receiver';
import { passMinutes, startRun } from '../support/runs';
import { eventually } from '../support/sleeping';
import { tablesHolding } from '../support/tables';

const ALLOWED = { ...NO_EMBEDDER, DORMOUSE_PRIVATE_WEBHOOKS: 'true' };

let app: TestApp;
let receiver: Receiver;
const others: TestApp[] = [];

beforeAll(async () => {
  app = await startApp({ env: ALLOWED });
});
beforeEach(async () => {
  receiver = await startReceiver();
});
afterEach(async () => {
  await app.stopWorker();
  for (const other of others.splice(0)) await other.stop();
  await app.ctx.db.webhook.deleteMany();
  await followChanges(app.ctx);
  await receiver.close();
});
afterAll(() => app.stop());

async function another(env: Record<string, string> = ALLOWED, worker = false) {
  others.push(await startApp({ env, databaseUrl: app.databaseUrl, worker }));
  return others.at(-1)!;
}

/** A webhook to the receiver. `pass` does once what a worker does all the time. */
async function hook(fields: object = {}) {
  const { id, secret } = await app.post('/webhooks', { url: receiver.url, ...fields });
  return {
    id,
    secret,
    deliveries: async () => (await app.get(`/webhooks/${id}/deliveries`)).items,
    async pass({ ctx } = app) {
      await followChanges(ctx);
      await followErasures(ctx);
      await tendWebhooks(ctx);
      await deliverDue(ctx, id, NEVER);
    },
  };
}

function add(agent: string, content: string, user?: string) {
  return app.post(`/agents/${agent}/memories`, { content, user });
}

test('a change arrives with ids only, and the Standard Webhooks library accepts its signature', async () => {
  const { secret } = await hook();
  await app.startWorker();
  const { id } = await add('inn', 'The cellar key is under the mat.', 'zoë');
  await eventually(() => receiver.calls).toHaveLength(1);

  const [{ body, headers }] = receiver.calls;
  expect(new Webhook(secret).verify(body, headers)).toEqual({
    type: 'memory.changed',
    timestamp: expect.any(String),
    data: {
      changes: [{ id, version: 1, action: 'created', cause: 'edit', agent: 'inn', user: 'zoë' }],
    },
  });
  expect(() => new Webhook(secret).verify(body.replace('inn', 'pub'), headers)).toThrow();
  expect(JSON.stringify(await app.get('/webhooks'))).not.toContain(secret);

  await app.delete(`/memories/${id}?erase=true`);
  await eventually(() => receiver.events('memory.erased')).toMatchObject([
    { data: { ids: [id], agent: 'inn' } },
  ]);
});

test('an import is a few calls, and two workers send each change once', async () => {
  await hook({ events: ['memory.changed'] });
  await app.startWorker();
  await another(ALLOWED, true);
  const rows = Array.from({ length: 1_200 }, (_, n) => ({ content: `Locker ${n} is free.` }));
  await importerOf(app, 'gym').run(jsonLines(rows));
  const ids = () =>
    receiver.events('memory.changed').flatMap(({ data }) => data.changes.map(({ id }) => id));
  await eventually(() => new Set(ids()).size).toBe(1_200);
  expect(ids()).toHaveLength(1_200);
  expect(receiver.calls.length).toBeLessThan(60);
});

test('a blocked task and a finished run are told once each', async () => {
  const webhook = await hook({ events: ['task.blocked', 'run.finished'], agent: 'cook' });
  const tasks = [
    { key: 'soup', agent: 'cook' },
    { key: 'bill', agent: 'waiter' },
  ];
  const run = await startRun(app, tasks, { user: 'table-4' });
  const asking = { progress: 0.2, status: 'blocked', question: 'Which pot?' };
  for (const key of ['soup', 'soup', 'bill']) await run.report(key, asking);
  await run.order('soup', 'answer', { answer: 'The big one.' });
  await run.report('soup', { progress: 0.5 });
  passMinutes(app, 11);
  await noticeSilentTasks(app.ctx);
  for (const key of ['soup', 'bill']) await run.report(key, { progress: 1, status: 'done' });
  await webhook.pass();

  const blocked = {
    task: (await run.task('soup')).id,
    run: run.id,
    agent: 'cook',
    user: 'table-4',
  };
  expect(receiver.events('task.blocked').map(({ data }) => data)).toEqual([
    { ...blocked, silent: false },
    { ...blocked, silent: true },
  ]);
  expect(receiver.events('run.finished').map(({ data }) => data)).toEqual([
    { run: run.id, agent: null, user: 'table-4', status: 'done' },
  ]);
});

test('a failed sleep is told, and a spent budget once', async () => {
  const webhook = await hook({ events: ['sleep.failed', 'budget.exhausted'] });
  await add('owl', 'Owls hunt at night.');
  const { id } = await app.post('/agents/owl/sleeps');
  await app.ctx.db.sleep.update({ where: { id }, data: { attempts: MAX_ATTEMPTS } });
  await runSleep(app.ctx, id, NEVER);
  await webhook.pass();
  expect(receiver.events('sleep.failed')).toMatchObject([{ data: { sleep: id, agent: 'owl' } }]);

  const withModel = await another({
    ...ALLOWED,
    ANTHROPIC_API_KEY: 'k',
    ANTHROPIC_BASE_URL: receiver.url,
  });
  await webhook.pass(withModel);
  expect(receiver.events('budget.exhausted')).toEqual([]);
  const day = new Date().toISOString().slice(0, 10);
  await app.ctx.db.modelDay.create({ data: { day: new Date(day), calls: 1e6, tokens: 0 } });
  await webhook.pass(withModel);
  await webhook.pass(withModel);
  expect(receiver.events('budget.exhausted')).toMatchObject([{ data: { day } }]);
});

test('a failure is tried again later under the same id, then given up, and can be sent by hand', async () => {
  const webhook = await hook();
  receiver.status = 500;
  await add('mill', 'The wheel squeaks.');
  await webhook.pass();
  expect(await webhook.deliveries()).toMatchObject([
    { status: 'pending', attempts: 1, httpStatus: 500, cause: 'It answered 500.', changes: 1 },
  ]);
  expect((await app.get('/webhooks')).items).toMatchObject([{ failing: true, pending: 1 }]);

  for (let day = 0; day < 10; day++) {
    app.passDays(1.2);
    await webhook.pass();
  }
  const [delivery] = await webhook.deliveries();
  expect(delivery).toMatchObject({ status: 'failed', attempts: 10, dueAt: null });
  expect(receiver.calls.map(({ headers }) => headers['webhook-id'])).toEqual(
    Array(10).fill(delivery.id),
  );

  receiver.status = 200;
  expect(await app.post(`/deliveries/${delivery.id}/retry`)).toMatchObject({ status: 'delivered' });
  app.passDays(WEBHOOK_LIMITS.keptDays);
  await trimDeliveries(app.ctx);
  expect(await webhook.deliveries()).toEqual([]);
});

test('a delivery whose sender died is sent again', async () => {
  const webhook = await hook();
  await add('mill', 'The sluice is open.');
  await followChanges(app.ctx);
  const dying = { ...app.ctx, codec: { ...app.ctx.codec, open: () => expect.unreachable() } };
  await expect(deliverDue(dying, webhook.id, NEVER)).rejects.toThrow();
  await webhook.pass();
  expect(receiver.calls).toEqual([]);
  passMinutes(app, 1);
  await webhook.pass();
  expect(await webhook.deliveries()).toMatchObject([{ status: 'delivered', attempts: 2 }]);
});

test('a paused webhook keeps its events, and they do not name a user who was erased meanwhile', async () => {
  const webhook = await hook({ agent: 'spa' });
  await app.patch(`/webhooks/${webhook.id}`, { paused: true });
  const { id } = await add('spa', 'Likes it hot.', 'thaddeus');
  await add('not-spa', 'Likes it cold.');
  await webhook.pass();
  expect(receiver.calls).toEqual([]);

  await app.delete('/agents/spa/users/thaddeus');
  expect(await tablesHolding(app, 'thaddeus')).toEqual([]);
  await app.patch(`/webhooks/${webhook.id}`, { paused: false });
  await webhook.pass();
  expect(receiver.events('memory.changed').map(({ data }) => data.changes)).toEqual([
    [{ id, version: 1, action: 'created', cause: 'edit', agent: 'spa' }],
  ]);
});

test('a redirect is not followed, and a closed port is named as the cause', async () => {
  const webhook = await hook();
  Object.assign(receiver, { status: 307, headers: { location: `${receiver.url}/moved` } });
  expect(await app.post(`/webhooks/${webhook.id}/test`)).toMatchObject({
    status: 'failed',
    cause: expect.stringContaining('redirect'),
  });
  expect(receiver.calls.map(({ path }) => path)).toEqual(['/hook']);

  await receiver.close();
  const { cause } = await app.post(`/webhooks/${webhook.id}/test`);
  expect(cause).toBe('It could not be reached (ECONNREFUSED).');
});

test.each(['http://127.0.0.1', 'http://localhost', 'https://localhost', 'http://2130706433'])(
  'without the setting, %s is refused when it is saved and when it is sent to',
  async (origin) => {
    const strict = await another(NO_EMBEDDER);
    const url = `${origin}:${receiver.port}/hook`;
    const { id } = await hook({ url });
    for (const [method, path] of [
      ['POST', '/webhooks'],
      ['PATCH', `/webhooks/${id}`],
    ]) {
      expect(await strict.send(method, path, { url })).toMatchObject({
        status: 400,
        body: { error: { message: expect.stringContaining('DORMOUSE_PRIVATE_WEBHOOKS') } },
      });
    }
    expect((await strict.post(`/webhooks/${id}/test`)).cause).toMatch(/DORMOUSE_PRIVATE_WEBHOOKS/);
    expect(receiver.connections).toBe(0);
  },
);

test('only an unlimited admin can set them, within the limits', async () => {
  const { url } = receiver;
  for (const grant of [{ role: 'curator' }, { role: 'admin', agent: 'inn' }]) {
    const client = app.as((await app.post('/keys', { name: 'Lesser', ...grant })).key);
    expect((await client.send('POST', '/webhooks', { url })).status).toBe(403);
    expect((await client.send('GET', '/webhooks')).status).toBe(403);
  }
  for (const body of [
    { url: url.replace('http', 'ftp') },
    { url: url.replace('//', '//name:word@') },
    { url: `${url}/${'x'.repeat(WEBHOOK_LIMITS.urlChars)}` },
    { url, events: [] },
  ]) {
    expect((await app.send('POST', '/webhooks', body)).status).toBe(400);
  }
  for (let count = 0; count < WEBHOOK_LIMITS.webhooks; count++) await hook();
  expect((await app.send('POST', '/webhooks', { url })).status).toBe(409);
});
