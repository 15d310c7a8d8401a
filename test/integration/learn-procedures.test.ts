import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { sleeper } from '../support/sleeping';

const HOW_TO =
  'To descale the kettle, first fill it with vinegar, then boil it, and finally rinse it.';
const STEPS = ['Fill it with vinegar', 'Boil it', 'Rinse it'];
const NOTE = 'The Zanzibar element must be covered.';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER, worker: true });
});
afterAll(() => app.stop());

async function learner(name: string) {
  const agent = await sleeper(app, name);
  const add = (memory: object): Promise<Memory> => app.post(`${agent.path}/memories`, memory);
  return {
    ...agent,
    add,
    async learned(): Promise<Memory[]> {
      expect(await agent.sleep()).toMatchObject({ status: 'done' });
      return agent.list('kind=procedure');
    },
    async read(id: string): Promise<Memory> {
      await agent.rebuilt();
      return app.get(`/memories/${id}`);
    },
    task(outcome: string, steps: string[], sources: string[] = []) {
      const task = { id: randomUUID(), title: 'Publish the newsletter', outcome, steps };
      return add({
        kind: 'episode',
        content: [task.title, ...steps].join('\n'),
        metadata: { task },
        sources,
      });
    },
    async fail(procedure: Memory, user?: string) {
      const { id } = await app.post(`${agent.path}/recall`, { query: 'descale the kettle', user });
      const feedback = { used: [procedure.id], outcome: 'failure', note: NOTE };
      for (let sent = 0; sent < 2; sent++) await app.post(`/recalls/${id}/feedback`, feedback);
    },
  };
}

async function taught(name: string, user?: string) {
  const agent = await learner(name);
  const [source] = await agent.say([HOW_TO], user);
  const [procedure] = await agent.learned();
  return { agent, source: source!, procedure: procedure! };
}

describe('from text', () => {
  test('a how-to becomes a procedure that its situation recalls', async () => {
    const { agent, source, procedure } = await taught('kettle');
    expect(procedure).toMatchObject({
      content: 'How to descale the kettle',
      trigger: 'When you need to descale the kettle',
      steps: STEPS,
      sources: [source.id],
    });
    const request = { query: 'The kettle needs descaling', kinds: ['procedure'] };
    expect((await app.post(`${agent.path}/recall`, request)).results).toMatchObject([
      { id: procedure.id },
    ]);
    await agent.say(['To descale my kettle, first add citric acid, then boil it.']);
    expect(await agent.learned()).toMatchObject([
      { id: procedure.id, steps: ['Add citric acid', 'Boil it'] },
    ]);
  });

  test('so does a note, which a correction reaches', async () => {
    const agent = await learner('note');
    const content = '1. Close the valve\n2. Open the Zanzibar tap';
    const note = await agent.add({ kind: 'note', title: 'How to drain the boiler', content });
    const [procedure] = await agent.learned();
    await app.patch(`/memories/${note.id}`, { content: content.replace('Zanzibar', 'lower') });
    expect((await agent.read(procedure!.id)).steps).toEqual([
      'Close the valve',
      'Open the lower tap',
    ]);
  });

  test('a deleted one does not come back', async () => {
    const { agent, procedure } = await taught('deleted');
    await app.delete(`/memories/${procedure.id}`);
    await agent.say([HOW_TO]);
    expect(await agent.learned()).toEqual([]);
  });

  test('nor does an erased one', async () => {
    const { agent, procedure } = await taught('buried');
    await app.delete(`/memories/${procedure.id}?erase=true&sources=false`);
    await agent.say([HOW_TO]);
    expect(await agent.learned()).toEqual([]);
  });

  test('an undone one forms again, though it was rebuilt meanwhile', async () => {
    const { agent, source, procedure } = await taught('undone');
    await app.post(`/sleeps/${(await agent.sleeps())[0]!.id}/undo`);
    await app.patch(`/memories/${source.id}`, { content: HOW_TO.replace('vinegar', 'lemon') });
    expect((await agent.read(procedure.id)).steps).toContain('Fill it with lemon');
    await agent.say([HOW_TO]);
    expect(await agent.learned()).toMatchObject([{ status: 'active', steps: STEPS }]);
  });

  test('no word of an erased source is left in it', async () => {
    const { agent, source, procedure } = await taught('erased');
    await app.delete(`/memories/${source.id}?erase=true`);
    const rebuilt = await agent.read(procedure.id);
    expect(rebuilt.status).toBe('superseded');
    expect(JSON.stringify(rebuilt)).not.toMatch(/descal|kettl|vinegar|boil/i);
  });
});

test('tasks form a procedure, add to its record, and revise it by their lessons', async () => {
  const agent = await learner('tasks');
  await agent.task('failure', ['Sent it', 'Wrote it']);
  expect(await agent.learned()).toEqual([]);
  await agent.task('success', ['Wrote it', 'Sent it']);
  await agent.task('success', ['Wrote it', 'Proofread it', 'Sent it']);
  const [procedure, ...others] = await agent.learned();
  expect(others).toEqual([]);
  expect(procedure).toMatchObject({ content: 'How to publish the newsletter', successes: 2 });

  const failed = await agent.task('failure', ['Wrote it'], [procedure!.id]);
  await agent.add({ content: 'Links expire after a week.', sources: [failed.id] });
  expect(await agent.learned()).toMatchObject([
    { steps: ['Wrote it', 'Proofread it', 'Sent it', 'Watch out: Links expire after a week.'] },
  ]);
});

describe('a failure', () => {
  test('revises it by the note, until the note is deleted', async () => {
    const { agent, procedure } = await taught('failed');
    await agent.fail(procedure);
    const [note, ...repeats] = await agent.list(`derivedFrom=${procedure.id}`);
    expect(repeats).toEqual([]);
    expect(await agent.learned()).toMatchObject([
      { failures: 1, steps: [...STEPS, `Watch out: ${NOTE}`] },
    ]);
    await app.delete(`/memories/${note!.id}`);
    expect(await agent.read(procedure.id)).toMatchObject({ status: 'active', steps: STEPS });
  });

  test('takes only its own caution along when its note is deleted', async () => {
    const agent = await learner('cautious');
    const steps = [...STEPS, 'Watch out: the element is hot.'];
    const procedure = await agent.add({ kind: 'procedure', content: 'Descale the kettle', steps });
    await agent.fail(procedure);
    const [note] = await agent.list(`derivedFrom=${procedure.id}`);
    expect(await agent.learned()).toMatchObject([{ steps: [...steps, `Watch out: ${NOTE}`] }]);
    await app.delete(`/memories/${note!.id}`);
    expect((await agent.read(procedure.id)).steps).toEqual(steps);
  });

  test("leaves a person's wording alone", async () => {
    const { agent, procedure } = await taught('corrected');
    await app.patch(`/memories/${procedure.id}`, { steps: ['Buy a new one'] });
    await agent.fail(procedure);
    await agent.say([HOW_TO]);
    expect(await agent.learned()).toMatchObject([{ failures: 1, steps: ['Buy a new one'] }]);
  });

  test("of one user stays out of the agent's own procedure", async () => {
    const { agent, procedure } = await taught('shared');
    await agent.fail(procedure, 'ana');
    await agent.sleep();
    expect((await agent.read(procedure.id)).steps).toEqual(STEPS);
    expect(await agent.list('kind=procedure&user=ana')).toMatchObject([
      { steps: [...STEPS, `Watch out: ${NOTE}`] },
    ]);
  });
});

describe('handing over', () => {
  test('copies steps and record without sources, once', async () => {
    const { agent, procedure } = await taught('giver');
    await agent.fail(procedure);
    const path = `/memories/${procedure.id}/copies`;
    const copy = await app.post(path, { agent: 'taker' });
    expect(copy).toMatchObject({
      agent: 'taker',
      user: null,
      steps: STEPS,
      failures: 1,
      sources: [],
    });
    expect((await app.post(path, { agent: 'taker' })).id).toBe(copy.id);
  });

  test("keeps a user's procedure with that user, and needs a curator of both agents", async () => {
    const { source, procedure } = await taught('private', 'ana');
    const statusOf = async (body: object, key?: object, id = procedure.id) => {
      const caller = key ? app.as((await app.post('/keys', { name: 'test', ...key })).key) : app;
      return (await caller.send('POST', `/memories/${id}/copies`, body)).status;
    };
    const forAna = { agent: 'other', user: 'ana' };
    expect(await statusOf({ agent: 'other' })).toBe(400);
    expect(await statusOf({ agent: 'other', user: 'bo' })).toBe(400);
    expect(await statusOf(forAna, undefined, source.id)).toBe(400);
    expect(await statusOf(forAna, { role: 'writer' })).toBe(403);
    expect(await statusOf(forAna, { role: 'curator', agent: 'private' })).toBe(403);
    expect(await statusOf(forAna, { role: 'curator', agent: 'other' })).toBe(404);
    expect(await statusOf(forAna, { role: 'curator' })).toBe(200);
  });
});
