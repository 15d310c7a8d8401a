import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const add = (agent: string, memory: object) => app.post(`/agents/${agent}/memories`, memory);
const list = (agent: string, query = '') => app.get(`/agents/${agent}/memories?${query}`);

describe('adding', () => {
  test('the first write creates the agent, with perspectives that the memory bears on', async () => {
    const memory = await add('first', { content: 'My sister and her children visit on Sundays' });
    expect(memory).toMatchObject({ agent: 'first', user: null, kind: 'fact', status: 'active' });
    expect(memory).toMatchObject({ strength: 1, uses: 0, sources: [], ref: null, version: 1 });
    expect(memory.perspectives.People).toBeGreaterThan(memory.perspectives.Work);
    expect(await app.get('/agents/first')).toMatchObject({ memories: 1 });
  });

  test.each([
    ['episode', { speaker: 'Ines', role: 'user', conversation: 'yard' }],
    [
      'fact',
      { subject: 'ferry', attribute: 'pier', value: '4', validFrom: '2026-01-01T00:00:00Z' },
    ],
    ['concept', { label: 'Ferries', confidence: 0.7, instances: 4, exceptions: ['in fog'] }],
    ['schema', { label: 'Checks twice', conditions: ['when unsure'] }],
    ['procedure', { trigger: 'boarding', steps: ['Queue', 'Pay'], successes: 3, failures: 1 }],
    ['note', { title: 'Timetable', path: '/memories/ferry.md' }],
  ])('the kind %s keeps its own fields', async (kind, fields) => {
    const { id } = await add('kinds', { kind, content: 'About the ferry', ...fields });
    expect(await app.get(`/memories/${id}`)).toMatchObject({ kind, ...fields });
  });

  test("another kind's field is refused by name, and creates no agent", async () => {
    const reply = await app.send('POST', '/agents/misfit/memories', { content: 'x', steps: ['a'] });
    expect(reply).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringMatching(/^steps/) } },
    });
    expect((await app.send('GET', '/agents/misfit')).status).toBe(404);
  });

  test('any text comes back as it went in', async () => {
    const text = 'nul \u0000, half \ud83e, \'); DROP TABLE "Memory"; <b>倉庫</b> \\x00 $1';
    const fields = { content: text, tags: [text], ref: text, metadata: { [text]: [text] } };
    const { id } = await add('text', fields);
    expect(await app.get(`/memories/${id}`)).toMatchObject(fields);
  });

  test('20 parallel adds of one fact make one memory, and every caller gets its id', async () => {
    const adds = Array.from({ length: 20 }, () => add('race', { content: 'Gate 2 opens at six' }));
    expect(new Set((await Promise.all(adds)).map(({ id }) => id)).size).toBe(1);
    expect((await list('race')).total).toBe(1);
  });

  test('a repeat adds its tags and sources; a different number or field is kept apart', async () => {
    const source = await add('repeat', { kind: 'episode', content: 'Shelf 3 takes forty kilos' });
    const first = await add('repeat', { content: 'Shelf 3 holds 40 kg', tags: ['a'] });
    const again = await add('repeat', { content: 'shelf 3 holds 40 kg.', sources: [source.id] });
    expect(again).toMatchObject({ id: first.id, tags: ['a'], sources: [source.id] });
    await add('repeat', { content: 'Shelf 8 holds 40 kg' });
    await add('repeat', { content: 'Shelf 3 holds 40 kg', metadata: { site: 'north' } });
    expect((await list('repeat', 'kind=fact')).total).toBe(3);
  });

  test('a ref or path is unique in its scope only', async () => {
    const note = { kind: 'note', content: 'one', ref: 'r1', path: '/a' };
    const { id } = await add('unique', note);
    expect((await add('unique', note)).id).toBe(id);
    expect((await add('unique', { ...note, user: 'ada' })).id).not.toBe(id);
    for (const clash of [{ content: 'two' }, { ref: 'r2' }]) {
      const reply = await app.send('POST', '/agents/unique/memories', { ...note, ...clash });
      expect(reply.status).toBe(409);
      expect(reply.body.error.message).toContain(id);
    }
  });
});

describe('editing', () => {
  test('changes only what is sent, and metadata cannot move it to another owner', async () => {
    const { id } = await add('edit', { content: 'Hall A', tags: ['choir'], user: 'farm' });
    await app.patch(`/memories/${id}`, { content: 'Hall B', reason: 'It moved' });
    const edited = await app.patch(`/memories/${id}`, { metadata: { user: 'farm2', agent: 'x' } });
    expect(edited).toMatchObject({
      content: 'Hall B',
      tags: ['choir'],
      user: 'farm',
      agent: 'edit',
    });
    expect(edited).toMatchObject({ version: 3, corrected: true });
    const { items } = await app.get(`/memories/${id}/history`);
    expect(items.map(({ action }) => action)).toEqual(['edited', 'edited', 'created']);
    expect(items[1]).toMatchObject({
      before: { content: 'Hall A' },
      after: { content: 'Hall B' },
      reason: 'It moved',
      actor: { name: 'Admin key' },
    });
  });

  test('new words bear on other perspectives', async () => {
    const { id } = await add('edit', { content: 'My job is to plan the software project' });
    const { perspectives } = await app.patch(`/memories/${id}`, {
      content: 'My diet eases my stress',
    });
    expect(perspectives.Wellbeing).toBeGreaterThan(perspectives.Work);
  });

  test('of two edits from one version, one wins and the other is a conflict', async () => {
    const { id } = await add('edit', { content: 'Two editors' });
    const edits = ['one', 'two'].map((content) =>
      app.send('PATCH', `/memories/${id}`, { content, version: 1 }),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('an edit that changes nothing makes no version; a pin is no correction', async () => {
    const { id } = await add('edit', { content: 'Same' });
    expect((await app.patch(`/memories/${id}`, { content: 'Same' })).version).toBe(1);
    const pinned = await app.patch(`/memories/${id}`, { pinned: true });
    expect(pinned).toMatchObject({ version: 2, corrected: false, tier: 'working' });
  });
});

describe('the trash', () => {
  test('delete and restore, with the source messages when asked', async () => {
    const source = await add('trash', { kind: 'episode', content: 'The canoe is in the shed' });
    const { id } = await add('trash', { content: 'Canoe: shed', sources: [source.id] });
    expect((await app.delete(`/memories/${id}?sources=true`)).status).toBe('trashed');
    expect((await list('trash')).total).toBe(0);
    expect((await list('trash', 'status=trashed')).total).toBe(2);
    expect((await app.send('PATCH', `/memories/${id}`, { content: 'x' })).status).toBe(409);

    expect(await app.post(`/memories/${id}/restore`)).toMatchObject({
      status: 'active',
      version: 3,
    });
    expect((await list('trash')).total).toBe(2);
  });

  test('a file cannot be restored over another that took its path', async () => {
    const note = { kind: 'note', content: 'old', path: '/memories/a.md' };
    const { id } = await add('trash', note);
    await app.delete(`/memories/${id}`);
    await add('trash', { ...note, content: 'new' });
    expect((await app.send('POST', `/memories/${id}/restore`)).status).toBe(409);
  });
});

describe('listing', () => {
  beforeAll(async () => {
    const messages = Array.from({ length: 23 }, (_, i) => ({
      role: 'user',
      content: `Crate ${i}`,
      at: `2026-01-0${1 + (i % 3)}`,
    }));
    await app.post('/agents/list/messages', { user: 'ada', conversation: 'crates', messages });
    await add('list', { content: 'Crates are stacked by size', tags: ['rule'] });
  });

  test.each(['newest', 'oldest', 'strength', 'uses', 'lastUsed'])(
    'paging by %s meets each memory once',
    async (sort) => {
      const seen = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await list('list', `sort=${sort}&limit=5${cursor && `&cursor=${cursor}`}`);
        seen.push(...page.items.map(({ id }) => id));
        cursor = page.nextCursor;
      }
      const whole = await list('list', `sort=${sort}`);
      expect(seen).toEqual(whole.items.map(({ id }) => id));
      expect(seen).toHaveLength(24);
    },
  );

  test.each([
    ['user=ada', 23],
    ['user=nobody', 0],
    ['own=true', 1],
    ['tag=rule', 1],
    ['kind=episode', 23],
    ['conversation=crates', 23],
  ])('%s gives %i', async (query, total) => {
    expect((await list('list', query)).total).toBe(total);
  });
});
