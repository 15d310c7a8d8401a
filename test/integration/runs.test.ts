import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runSchema } from '@/lib/core/schemas/run';
import { runDocumentSchema, taskSchema } from '@/lib/core/schemas/run-details';
import { noticeSilentTasks } from '@/lib/runs/notice-silent-tasks';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { passMinutes, startRun } from '../support/runs';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

const TREE = [
  { key: 'quotes', parent: 'buy', agent: 'buyer' },
  { key: 'buy' },
  { key: 'audit', parent: 'buy', agent: 'buyer' },
  { key: 'open', dependsOn: ['buy'] },
  { key: 'sign', parent: 'open' },
];
const DONE = { progress: 1, status: 'done' };

describe('a plan', () => {
  test('rolls its tasks up into parents and the run', async () => {
    const run = await startRun(app, TREE);
    expect(runSchema.parse(await run.read())).toMatchObject({ status: 'pending', taskCount: 3 });
    await run.report('quotes', { ...DONE, tokens: 900 });
    await run.report('audit', { progress: 0.5, contextUsed: 0.6, tokens: 100 });
    expect(await run.task('buy')).toMatchObject({
      status: 'running',
      progress: 0.75,
      subtree: { taskCount: 2, atRisk: 1, tokens: 1000, counts: { done: 1, running: 1 } },
    });
    expect(await run.read()).toMatchObject({ status: 'running', progress: 0.5, finishedAt: null });
    await run.report('audit', DONE);
    await run.report('sign', DONE);
    expect(await run.read()).toMatchObject({ status: 'done', progress: 1, atRisk: 0 });
    const ids = async (status: string) =>
      (await app.get(`/runs?status=${status}`)).items.map(({ id }) => id);
    expect(await ids('finished')).toContain(run.id);
    expect(await ids('live')).not.toContain(run.id);
  });

  const deep = Array.from({ length: 13 }, (_, i) => ({
    key: `d${i}`,
    parent: i ? `d${i - 1}` : undefined,
  }));
  test.each([
    [[{ key: 'a' }, { key: 'a' }], 'the key "a" is used twice'],
    [[{ key: 'a', dependsOn: ['z'] }], '"a" depends on the unknown task "z"'],
    [[{ key: 'a', dependsOn: ['p'], parent: 'p' }, { key: 'p' }], 'cycle: "a" → "p" → "a"'],
    [deep, '"d12" lies deeper than 12 levels'],
  ])('that cannot work is refused by name, and leaves nothing: %#', async (plan, message) => {
    const tasks = plan.map((task) => ({ title: 'x', agent: 'ghost', ...task }));
    const { total } = await app.get('/runs');
    const { status, body } = await app.send('POST', '/runs', { goal: 'g', tasks });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(message)]);
    expect((await app.get('/runs')).total).toBe(total);
    expect((await app.send('GET', '/agents/ghost')).status).toBe(404);
  });

  test('takes no input unless Dormouse carries it out', async () => {
    const { status, body } = await app.send('POST', '/runs', { goal: 'g', input: 'A brief.' });
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^input: /)]);
  });

  test('grows, but not into a cycle through the tasks that it has', async () => {
    const run = await startRun(app, TREE);
    const add = (task: object) =>
      app.send('POST', `/runs/${run.id}/tasks`, { tasks: [{ title: 'x', ...task }] });
    expect((await add({ key: 'sign' })).body.error.message).toContain('used twice');
    const cyclic = await add({ key: 'late', parent: 'audit', dependsOn: ['sign'] });
    expect(cyclic.body.error.message).toContain('"late" → "sign" → "open" → "buy" → "audit"');
    const { body } = await add({ key: 'visit', parent: 'audit' });
    expect(body.tasks.map(({ key }) => key)).toEqual(['buy', 'audit', 'visit']);
    await run.report('visit', { progress: 0.6 });
    expect(await run.read()).toMatchObject({ taskCount: 3, progress: 0.2 });
  });

  test('of 2,000 tasks sends only what changed, and counts parallel reports', async () => {
    const tasks = Array.from({ length: 2_000 }, (_, i) => ({
      key: `t${i}`,
      parent: i < 20 ? undefined : `t${i % 20}`,
    }));
    const run = await startRun(app, tasks);
    const before = await run.read();
    const some = before.tasks.filter(({ parent }) => parent === 't3').slice(0, 10);
    await Promise.all(some.map(({ id }) => app.post(`/tasks/${id}/reports`, DONE)));
    const after = await app.get(`/runs/${run.id}?since=${before.revision}`);
    expect([after.tasks.length, after.counts.done]).toEqual([11, 10]);
    expect((await app.get(`/runs/${run.id}?since=${after.revision}`)).tasks).toEqual([]);
  });

  test('can be resumed from one document', async () => {
    const run = await startRun(app, TREE);
    const artifacts = [{ name: 'quotes.md', content: '# Quotes' }];
    await run.report('quotes', {
      ...DONE,
      artifacts,
      note: 'Asked three',
      problems: ['One is shut'],
    });
    await app.post(`/runs/${run.id}/log`, { kind: 'decision', text: 'Audit next', task: 'audit' });
    const state = runDocumentSchema.parse(await app.get(`/runs/${run.id}/state`));
    expect(state.ready).toEqual(['audit']);
    expect(state.log.map(({ text }) => text)).toEqual(['One is shut', 'Audit next']);
    expect(state.tasks[0].note).toBe('Asked three');
    expect((await app.get(`/artifacts/${state.tasks[0].artifacts[0].id}`)).content).toBe(
      '# Quotes',
    );
    await run.order('audit', 'cancel');
    expect((await app.get(`/runs/${run.id}/state`)).ready).toEqual(['sign']);
  });

  test('keeps totals equal to a recount, whatever is done to it', async () => {
    const step = fc.tuple(
      fc.nat(),
      fc.constantFrom('done', 'failed', 'running', 'blocked', 'retry', 'cancel', 'split'),
    );
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 12, maxLength: 16 }),
      async (steps) => {
        const run = await startRun(app, TREE);
        for (const [i, [pick, action]] of steps.entries()) {
          const { tasks } = await run.read();
          const [route, body] = ['retry', 'cancel'].includes(action)
            ? [action, {}]
            : action === 'split'
              ? [action, { tasks: [{ key: `s${i}`, title: 's' }] }]
              : ['reports', { status: action, progress: i / 17, tokens: i }];
          const reply = await app.send(
            'POST',
            `/tasks/${tasks[pick % tasks.length].id}/${route}`,
            body,
          );
          expect([200, 409]).toContain(reply.status);
        }
        const { tasks, counts, tokens, progress } = await run.read();
        const leaves = tasks.filter(({ subtree }) => !subtree);
        const wanted = leaves.filter(({ status }) => status !== 'cancelled');
        for (const [status, count] of Object.entries(counts)) {
          expect(leaves.filter((task) => task.status === status)).toHaveLength(count as number);
        }
        expect(tokens).toBe(tasks.reduce((sum, task) => sum + task.tokens, 0));
        expect(progress).toBeCloseTo(
          wanted.reduce((sum, t) => sum + t.progress / wanted.length, 0),
          5,
        );
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 6, endOnFailure: true });
  });
});

describe('a report', () => {
  const SLOW = { progress: 0.3, contextUsed: 0.61 };

  test('gets its verdict, logged once, unless a person lets the task continue', async () => {
    const run = await startRun(app, [{ key: 'a' }]);
    const risky = await run.report('a', { progress: 0.3, contextUsed: 0.4 });
    expect(risky).toMatchObject({ verdict: 'continue', atRisk: true });
    expect((await run.report('a', SLOW)).verdict).toBe('abort');
    expect((await run.report('a', { progress: 0.3 })).verdict).toBe('abort');
    expect((await run.log()).filter((text) => text.startsWith('Told to stop'))).toHaveLength(1);
    await run.order('a', 'continue');
    expect(await run.report('a', SLOW)).toMatchObject({ verdict: 'continue', atRisk: true });
    const compacted = await run.report('a', { ...SLOW, compacted: true });
    expect(compacted).toMatchObject({ verdict: 'abort', status: 'failed' });
  });

  test('that asks waits for an answer, which shows when it is collected', async () => {
    const run = await startRun(app, [{ key: 'a' }]);
    const asking = { progress: 0.4, question: 'Which owner?' };
    expect((await run.report('a', asking)).verdict).toBe('blocked');
    expect((await run.report('a', { progress: 0.4 })).verdict).toBe('blocked');
    const path = await run.pathOf('a');
    const stale = await app.send('POST', `${path}/answer`, { answer: 'x', question: 'Which day?' });
    expect(stale.status).toBe(409);
    await run.order('a', 'answer', { answer: 'The second' });
    expect((await app.get(`${path}?peek=true`)).answer.collectedAt).toBeNull();
    expect(taskSchema.parse(await app.get(path)).answer?.collectedAt).toEqual(expect.any(String));
    expect(await run.report('a', asking)).toMatchObject({
      verdict: 'continue',
      answer: 'The second',
    });
    const next = await run.report('a', { progress: 0.5, question: 'Which day?' });
    expect([next.verdict, next.answer]).toEqual(['blocked', undefined]);
  });

  test('that does not come for ten minutes blocks its task, except during a pause', async () => {
    const [run, paused] = [await startRun(app, TREE), await startRun(app, [{ key: 'a' }])];
    await run.report('audit', { progress: 0.1 });
    await paused.report('a', { progress: 0.1 });
    await app.post(`/runs/${paused.id}/pause`);
    expect((await paused.report('a', { progress: 0.2 })).verdict).toBe('blocked');
    expect((await paused.read()).pause.collectedAt).not.toBeNull();
    passMinutes(app, 9);
    await noticeSilentTasks(app.ctx);
    expect((await run.task('audit')).status).toBe('running');
    passMinutes(app, 1.1);
    await Promise.all([noticeSilentTasks(app.ctx), noticeSilentTasks(app.ctx)]);
    expect(await run.task('audit')).toMatchObject({ status: 'blocked', silent: true });
    expect((await run.task('quotes')).status).toBe('pending');
    expect(await run.log()).toEqual(['Silent for 10 minutes.']);
    expect((await run.report('audit', { progress: 0.1 })).verdict).toBe('continue');

    await app.post(`/runs/${paused.id}/resume`);
    await noticeSilentTasks(app.ctx);
    expect((await paused.task('a')).status).toBe('running');
    passMinutes(app, 10.1);
    await noticeSilentTasks(app.ctx);
    expect((await paused.task('a')).silent).toBe(true);
    await app.post(`/runs/${paused.id}/tasks`, { tasks: [{ key: 'b', title: 'b', parent: 'a' }] });
    expect(await paused.task('a')).toMatchObject({ status: 'pending', silent: false });
  });

  test('after "stop and split" is told to stop, and its partial result is kept', async () => {
    const run = await startRun(app, [{ key: 'a', agent: 'buyer' }]);
    await run.report('a', SLOW);
    const tasks = ['b', 'c'].map((key) => ({ key, title: key }));
    await run.order('a', 'split', { tasks });
    expect((await run.task('a')).order).toMatchObject({ action: 'split', collectedAt: null });
    expect(await run.report('a', SLOW)).toMatchObject({
      verdict: 'abort',
      order: { action: 'split' },
    });
    await run.report('a', { ...SLOW, status: 'aborted', artifacts: ['half.md'] });
    expect((await app.get(await run.pathOf('a'))).artifacts).toMatchObject([{ name: 'half.md' }]);
    expect((await run.task('b')).agent).toBe('buyer');
    for (const key of ['b', 'c']) await run.report(key, DONE);
    expect([(await run.task('a')).status, (await run.read()).status]).toEqual(['done', 'done']);
  });

  test('from the agent that a task was taken from does not touch the new attempt', async () => {
    const run = await startRun(app, [{ key: 'a', agent: 'buyer' }]);
    await run.report('a', { progress: 0.5, tokens: 10 });
    await run.order('a', 'reassign', { agent: 'seller' });
    const told = await run.report('a', { progress: 0.6 });
    expect(told).toMatchObject({
      verdict: 'abort',
      reason: expect.stringContaining('another agent'),
    });
    await run.report('a', { progress: 0.6, status: 'aborted' });
    expect(await run.task('a')).toMatchObject({ status: 'pending', attempt: 2, agent: 'seller' });
    expect((await run.report('a', { progress: 0.1, tokens: 5 })).verdict).toBe('continue');
    expect((await run.report('a', { ...DONE, attempt: 1 })).verdict).toBe('abort');
    expect(await run.task('a')).toMatchObject({ status: 'running', progress: 0.1, tokens: 15 });
  });

  test('in a cancelled branch is told to stop; a retry reopens the run', async () => {
    const run = await startRun(app, TREE);
    await run.report('quotes', DONE);
    await run.report('audit', { progress: 0.2 });
    await run.order('buy', 'cancel');
    expect((await run.report('audit', { progress: 0.3 })).verdict).toBe('abort');
    const statuses = async () => (await run.read()).tasks.map(({ status }) => status);
    expect(await statuses()).toEqual(['done', 'cancelled', 'cancelled', 'pending', 'pending']);
    expect((await app.post(`/runs/${run.id}/cancel`)).status).toBe('cancelled');
    await run.order('buy', 'retry');
    expect(await statuses()).toEqual(['done', 'running', 'pending', 'cancelled', 'cancelled']);
    expect(await run.read()).toMatchObject({ status: 'running', finishedAt: null });
  });
});
