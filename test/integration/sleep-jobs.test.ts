import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '@/lib/core/durations';
import { extractPending } from '@/lib/facts/extract-pending';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { localReasoner } from '@/lib/reasoning/local/local-reasoner';
import { findDueScopes } from '@/lib/sleep/run/marks';
import { IDLE_RECORDS, runSleep } from '@/lib/sleep/run-sleep';
import { startDueSleeps } from '@/lib/sleep/start-due-sleeps';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { eventually, FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

const MINUTE_IN_DAYS = 1 / (24 * 60);
const YEARLY = '0 0 29 2 *';

// No worker and no embedder: the tests run each sleep themselves, by language rules alone.
let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

async function sleepNow(path: string, body: object = {}) {
  const { id } = await app.post(`${path}/sleeps`, body);
  await runSleep(app.ctx, id, new AbortController().signal);
  return app.get(`/sleeps/${id}`);
}

describe('requests', () => {
  test('share one queued sleep, and waiting without a worker says so', async () => {
    const { path, sleeps } = await sleeper(app, 'queue');
    const replies = await Promise.all(
      [1, 2, 3, 4, 5].map(() => app.send('POST', `${path}/sleeps`, {})),
    );
    expect(replies.map(({ status }) => status)).toEqual([202, 202, 202, 202, 202]);
    expect(await app.send('POST', `${path}/sleeps`, { wait: true })).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringContaining('No worker is running') } },
    });
    expect(await sleeps()).toMatchObject([{ status: 'queued', trigger: 'request' }]);
    expect((await app.send('POST', `/sleeps/${replies[0]!.body.id}/undo`)).status).toBe(409);
  });

  test('need the role, the agent, and a key that is not limited to a user', async () => {
    const { path } = await sleeper(app, 'guarded');
    await sleeper(app, 'other');
    const { id } = await sleepNow(path);
    const statuses = async (limits: object) => {
      const { send } = app.as((await app.post('/keys', { name: 'k', ...limits })).key);
      return [
        await send('GET', `${path}/sleeps`),
        await send('GET', `/sleeps/${id}`),
        await send('POST', `${path}/sleeps`, {}),
        await send('POST', `/sleeps/${id}/undo`),
      ].map(({ status }) => status);
    };
    expect(await statuses({ role: 'reader' })).toEqual([200, 200, 403, 403]);
    expect(await statuses({ role: 'writer' })).toEqual([200, 200, 202, 403]);
    expect(await statuses({ role: 'curator', agent: 'guarded' })).toEqual([200, 200, 202, 200]);
    expect(await statuses({ role: 'curator', agent: 'other' })).toEqual([403, 404, 403, 404]);
    expect(await statuses({ role: 'curator', agent: 'guarded', user: 'farm' })).toEqual([
      403, 403, 403, 403,
    ]);
    expect((await app.send('POST', '/agents/nobody/sleeps', {})).status).toBe(404);
  });

  test('a preview applies nothing, and lists what the sleep then does, over several batches', async () => {
    const agent = await sleeper(app, 'preview', { capacity: 1_000 });
    const filler = Array.from(
      { length: localReasoner(app.ctx.embedder).limits.fresh },
      () => 'Okay.',
    );
    await agent.say([...POTTERY, ...filler, ...FORKLIFT, 'The pottery class is full.']);
    await app.post(`${agent.path}/memories`, { content: 'Gate code 12', expiresAt: '2001-01-01' });
    const [scope] = (await findBrowsingScopes(app.ctx, 'preview')).scopes;
    await extractPending(app.ctx, scope!, new AbortController().signal);
    const { revision } = await app.get(agent.path);
    const preview = await sleepNow(agent.path, { preview: true });
    expect((await app.get(agent.path)).revision).toBe(revision);
    expect((await app.send('POST', `/sleeps/${preview.id}/undo`)).status).toBe(409);

    const gist = ({ changes }: typeof preview) =>
      changes
        .map(({ entity, action, after }: typeof preview) => [entity, action, after.content])
        .sort();
    expect(gist(preview)).toEqual(gist(await sleepNow(agent.path)));
    expect(gist(preview)).toContainEqual([
      'memory',
      'edited',
      expect.stringContaining('4 messages'),
    ]);
    expect(gist(preview)).toContainEqual(['memory', 'archived', 'Gate code 12']);
  });

  test('a message of a megabyte is learned like any other', async () => {
    const agent = await sleeper(app, 'large');
    await agent.say([FORKLIFT[0]!, FORKLIFT[1]!, 'I drove the forklift. '.repeat(50_000)]);
    await sleepNow(agent.path);
    expect(await agent.concepts()).toMatchObject([{ label: 'Forklift', instances: 3 }]);
  });

  test('records of sleeps that changed nothing are bounded; the others stay', async () => {
    const agent = await sleeper(app, 'records');
    await agent.say(POTTERY);
    const { id } = await sleepNow(agent.path);
    for (let i = 0; i < IDLE_RECORDS + 3; i++) await sleepNow(agent.path);
    const sleeps = await agent.sleeps();
    expect(sleeps).toHaveLength(IDLE_RECORDS + 1);
    expect(sleeps.at(-1)!.id).toBe(id);
  });
});

describe('fading', () => {
  const add = (path: string, content: string, more: object = {}) =>
    app.post(`${path}/memories`, { kind: 'note', content, ...more });
  const contents = (memories: { content: string }[]) =>
    memories.map(({ content }) => content).sort();

  test('archives the weak and the expired, but not what is pinned, corrected or important', async () => {
    const agent = await sleeper(app, 'fade', { retention: [{ uses: 0, keeps: 0.5 }] });
    await add(agent.path, 'plain');
    await add(agent.path, 'pinned', { pinned: true });
    await add(agent.path, 'important', { importance: 0.9 });
    await add(agent.path, 'expired', { pinned: true, expiresAt: app.ctx.now().toISOString() });
    await app.patch(`/memories/${(await add(agent.path, 'wrong')).id}`, { content: 'corrected' });
    for (let day = 0; day < 4; day++) {
      app.passDays(1);
      await agent.say(['Okay.']);
    }
    const { id } = await sleepNow(agent.path);
    expect(contents(await agent.list('status=archived'))).toEqual(['expired', 'plain']);
    await app.post(`/sleeps/${id}/undo`);
    expect(await agent.list('status=archived')).toEqual([]);
  });

  test('over capacity, the weakest go first', async () => {
    const agent = await sleeper(app, 'full', { capacity: 3 });
    await add(agent.path, 'pinned', { pinned: true });
    for (const content of ['first', 'second', 'third', 'fourth']) {
      app.passDays(1);
      await add(agent.path, content);
    }
    await sleepNow(agent.path);
    expect(contents(await agent.list('status=archived'))).toEqual(['first', 'second']);
  });

  test('a week with 1 sleep or 28 gives equal strengths, and 90 idle days lose nothing', async () => {
    const [once, often] = [await sleeper(app, 'once'), await sleeper(app, 'often')];
    const week = [...POTTERY, ...FORKLIFT, 'Okay.'];
    for (const text of week) {
      app.passDays(1);
      const messages = [{ role: 'user', content: text }];
      for (const { path } of [once, often])
        await app.post(`${path}/messages`, { messages, wait: true });
      for (let i = 0; i < 4; i++) await sleepNow(often.path);
    }
    await sleepNow(once.path);
    const strengths = async ({ list }: typeof once) =>
      Object.fromEntries(
        (await list('')).map((each) => [each.label ?? each.content, each.strength]),
      );
    const before = await strengths(once);
    expect(Object.keys(before)).toEqual(expect.arrayContaining([...week, 'Forklift']));
    expect(await strengths(often)).toEqual(before);

    for (let month = 0; month < 3; month++) {
      app.passDays(30);
      await sleepNow(once.path);
    }
    expect(await strengths(once)).toEqual(before);
  }, 180_000);
});

describe('cost', () => {
  const due = async (agentId: string) =>
    (await findDueScopes(app.ctx, (await findBrowsingScopes(app.ctx, agentId)).agent)).length;

  test('a scope is passed by until it is written to or used on a new day, something expires, or settings change', async () => {
    const agent = await sleeper(app, 'idle-users');
    for (const user of ['ada', 'ida', 'una']) await agent.say(POTTERY, user);
    const tomorrow = new Date(app.ctx.now().getTime() + DAY_MS).toISOString();
    await agent.add(['The gate code is 12'], { user: 'una', expiresAt: tomorrow });
    await agent.sleepHere();
    expect(await due('idle-users')).toBe(0);

    await agent.say(FORKLIFT, 'ada');
    expect(await due('idle-users')).toBe(1);
    app.passDays(2);
    await app.post(`${agent.path}/recall`, { query: 'pottery', user: 'ida' });
    expect(await due('idle-users')).toBe(3);
    expect((await agent.sleepHere()).counts.faded).toBe(1);
    expect(await due('idle-users')).toBe(0);
    await app.put(agent.path, { settings: { capacity: 2 } });
    expect(await due('idle-users')).toBe(3);
  });

  test('a report pages, and to fade most of a scope is not unusual', async () => {
    const agent = await sleeper(app, 'paged', { capacity: 5 });
    await agent.say(Array.from({ length: 65 }, () => 'Okay.'));
    const { id, counts } = await agent.sleepHere();
    expect(counts).toMatchObject({ faded: 60, held: 0 });
    const first = await app.get(`/sleeps/${id}/entries?section=faded`);
    const rest = await app.get(`/sleeps/${id}/entries?section=faded&cursor=${first.nextCursor}`);
    expect([first.items.length, rest.items.length, rest.nextCursor]).toEqual([50, 10, null]);
  });
});

describe('undo of one entry', () => {
  test('takes back that alone, refuses what was edited since, and leaves the rest to a whole undo', async () => {
    const agent = await sleeper(app, 'one-entry');
    const gates = ['The gate sticks in frost.', 'I oiled the gate.', 'Our gate was painted green.'];
    await agent.add([...POTTERY, ...FORKLIFT, ...gates], { kind: 'episode' });
    const sleep = await agent.sleepHere();
    const [first, second, third] = await agent.entries(sleep, 'learned');
    expect(first).toMatchObject({ outcome: 'applied', totalMentions: 3 });
    await app.post(`/sleep-entries/${first!.id}/undo`);
    await app.post(`/sleep-entries/${first!.id}/undo`);
    expect(await agent.concepts('trashed')).toMatchObject([
      { id: first!.change.entityId, version: 2 },
    ]);

    await app.patch(`/memories/${second!.change.entityId}`, { content: 'Mine.' });
    expect((await app.send('POST', `/sleep-entries/${second!.id}/undo`)).status).toBe(409);
    await app.post(`/sleeps/${sleep.id}/undo`);
    expect(await agent.concepts()).toMatchObject([{ content: 'Mine.' }]);
    expect(await agent.entries(sleep, 'learned')).toMatchObject([
      { outcome: 'undone' },
      { outcome: 'kept' },
      { id: third!.id, outcome: 'undone' },
    ]);
  });
});

describe('privacy', () => {
  const stored = async () =>
    JSON.stringify([await app.ctx.db.sleepEntry.findMany(), await app.ctx.db.sleep.findMany()]);

  test('what is stored while learning is off is never learned from', async () => {
    const agent = await sleeper(app, 'off-record');
    await app.put(`${agent.path}/users/ada`, { learning: false });
    await agent.say(POTTERY, 'ada');
    expect(await agent.sleepHere()).toMatchObject({ changes: [] });
    await agent.say(POTTERY, 'ada');
    await startDueSleeps(app.ctx);
    await app.put(`${agent.path}/users/ada`, { learning: true });
    await agent.add([...FORKLIFT, 'The pottery class is full.'], { kind: 'episode', user: 'ada' });
    await agent.sleepHere();
    expect(await agent.labels()).toEqual(['Forklift']);
  });

  test.each(['erase', 'remove'])('a preview keeps no word of what is gone: %s', async (how) => {
    const agent = await sleeper(app, `gone-${how}`);
    const texts = POTTERY.map((text) => text.replace('Zanzibar', 'Quokkaville'));
    const episodes = await agent.add(texts, { kind: 'episode', user: 'ada' });
    await agent.sleepHere({ preview: true });
    expect(await stored()).toContain('Quokkaville');
    await app.delete(
      how === 'erase' ? `/memories/${episodes[2]!.id}?erase=true` : `${agent.path}/users/ada`,
    );
    expect(await stored()).not.toContain('Quokkaville');
  });
});

describe('triggers', () => {
  const tick = () => Promise.all([startDueSleeps(app.ctx), startDueSleeps(app.ctx)]);
  const auto = { autoSleep: true, sleepSchedule: YEARLY };

  test('missed scheduled times make one sleep', async () => {
    const agent = await sleeper(app, 'schedule', { autoSleep: true });
    await tick();
    expect(await agent.sleeps()).toEqual([]);
    app.passDays(3);
    await tick();
    const [sleep, ...others] = await agent.sleeps();
    expect([sleep!.trigger, others]).toEqual(['schedule', []]);
    await runSleep(app.ctx, sleep!.id, new AbortController().signal);
    await tick();
    expect(await agent.sleeps()).toHaveLength(1);
  });

  test('an idle hour starts a sleep only where there is something to learn', async () => {
    const [busy, empty] = [await sleeper(app, 'idle', auto), await sleeper(app, 'empty', auto)];
    await busy.say(['Okay.'], 'farm');
    app.passDays(59 * MINUTE_IN_DAYS);
    await tick();
    expect(await busy.sleeps()).toEqual([]);
    app.passDays(2 * MINUTE_IN_DAYS);
    await tick();
    expect(await busy.sleeps()).toMatchObject([{ trigger: 'idle' }]);
    expect(await empty.sleeps()).toEqual([]);
  });

  test("enough episodes, of all an agent's users, start a sleep once writing pauses", async () => {
    const agent = await sleeper(app, 'episodes', { ...auto, sleepAfterEpisodes: 6 });
    await agent.say(POTTERY, 'farm');
    app.passDays(MINUTE_IN_DAYS);
    await tick();
    await agent.say(FORKLIFT, 'farm2');
    await tick();
    expect(await agent.sleeps()).toEqual([]);
    app.passDays(MINUTE_IN_DAYS);
    await tick();
    expect(await agent.sleeps()).toMatchObject([{ trigger: 'episodes' }]);
  });

  test('the episodes of a cancelled sleep wait for an idle time', async () => {
    const agent = await sleeper(app, 'cancelled', { ...auto, sleepAfterEpisodes: 1 });
    await agent.say(POTTERY);
    app.passDays(MINUTE_IN_DAYS);
    await tick();
    const [{ id }] = await agent.sleeps();
    expect(await app.post(`/sleeps/${id}/cancel`)).toMatchObject({ status: 'cancelled' });
    await runSleep(app.ctx, id, new AbortController().signal);
    await tick();
    expect(await agent.sleeps()).toMatchObject([{ status: 'cancelled', counts: { learned: 0 } }]);
    app.passDays(61 * MINUTE_IN_DAYS);
    await tick();
    expect(await agent.sleeps()).toHaveLength(2);
  });

  test('autoSleep: false leaves only requests', async () => {
    const agent = await sleeper(app, 'manual', { sleepAfterEpisodes: 1 });
    await agent.say(POTTERY);
    app.passDays(2);
    await tick();
    expect(await agent.sleeps()).toEqual([]);
  });

  test('a worker sleeps on schedule by itself', async () => {
    const agent = await sleeper(app, 'worker', { autoSleep: true, sleepSchedule: '* * * * * *' });
    await agent.say(POTTERY);
    await app.startWorker();
    await eventually(agent.labels).toEqual(['Pottery class']);
  });
});
