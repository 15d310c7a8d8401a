import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Effect } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import type { RecallResult } from '@/lib/core/schemas/recall';
import { startApp, type TestApp } from '../support/app';
import { sleeper } from '../support/sleeping';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ worker: true });
});
afterAll(() => app.stop());

const SAID = [
  'I joined a choir.',
  'Our choir sang at a wedding.',
  'The choir needs more tenors.',
  'The choir meets in Brackenhall.',
];

/** An agent that has slept on the belief that the choir meets in Brackenhall. */
async function believer(name: string) {
  const agent = await sleeper(app, name);
  const user = 'mira';
  const store = (texts = SAID, month = '03') =>
    app.post(`${agent.path}/messages`, {
      user,
      wait: true,
      messages: texts.map((content, i) => ({
        role: 'user',
        content,
        at: `2026-${month}-0${i + 1}T10:00:00Z`,
      })),
    });
  const { facts }: { facts: Memory[] } = await store();
  await agent.sleep();
  const fact = facts.find(({ content }) => content.includes('Brackenhall'))!;

  /** What recall gives as current that names the place. */
  async function believes(place: string, more = {}) {
    const query = `Where does the choir meet? ${place}`;
    const { results } = await app.post(`${agent.path}/recall`, { user, query, limit: 50, ...more });
    return (results as RecallResult[])
      .filter((result) => !result.outdated && JSON.stringify(result).includes(place))
      .map(({ kind }) => kind);
  }

  return {
    ...agent,
    fact,
    store,
    believes,
    fix: (body: object, id = fact.id) => app.post(`/memories/${id}/fix`, body),
    async expectItHolds() {
      expect(await believes('Brackenhall')).toEqual([]);
      await agent.rebuilt();
      await store();
      await agent.sleep();
      await agent.rebuilt();
      expect(await believes('Brackenhall')).toEqual([]);
    },
  };
}

const fatesOf = (effects: Effect[]) => effects.map(({ fate }) => fate);

test('never true: it holds through a sleep and a re-import, and can be undone', async () => {
  const agent = await believer('never');
  const preview = await agent.fix({ verdict: 'never_true', preview: true });
  expect(fatesOf(preview.effects)).toEqual(['trashed', 'rebuilt']);
  expect(await agent.believes('Brackenhall')).toEqual(expect.arrayContaining(['fact', 'episode']));

  const { group, effects } = await agent.fix({ verdict: 'never_true' });
  expect(effects).toEqual(preview.effects);
  await agent.expectItHolds();

  await app.post(`/changes/${group}/undo`);
  expect(await agent.believes('Brackenhall')).toEqual(expect.arrayContaining(['fact', 'episode']));
});

test('changed on a date: the new value holds, and the old one is history', async () => {
  const agent = await believer('moved');
  const at = '2026-05-01T00:00:00Z';
  const { group, successor, effects } = await agent.fix({
    verdict: 'changed',
    at,
    value: 'Elmcourt',
  });
  expect(fatesOf(effects)).toEqual(['superseded', 'created', 'outdated', 'rebuilt']);
  await agent.expectItHolds();
  expect(await agent.believes('Elmcourt')).toContain('fact');
  expect(await agent.believes('Brackenhall', { asOf: '2026-04-01' })).toContain('fact');
  expect((await app.get(`/memories/${successor}/succession`)).items).toMatchObject([
    { id: agent.fact.id, status: 'superseded', validTo: at, supersededBy: successor },
    { content: 'The choir meets in Elmcourt.', validFrom: at, corrected: true },
  ]);

  await app.post(`/changes/${group}/undo`);
  expect(await agent.believes('Brackenhall')).toEqual(expect.arrayContaining(['fact', 'episode']));
  expect(await agent.believes('Elmcourt')).not.toContain('fact');
});

test('just ended, before the message that still stated it', async () => {
  const agent = await believer('ended');
  const { successor } = await agent.fix({ verdict: 'changed', at: '2026-02-01' });
  expect(successor).toBeNull();
  await agent.expectItHolds();
});

test('what a wrong fact had replaced holds again, and an answer that cited it goes', async () => {
  const agent = await believer('misheard');
  const [wrong] = (await agent.store(['The choir meets in Elmcourt now.'], '06')).facts.filter(
    ({ status }: Memory) => status === 'active',
  );
  expect((await app.get(`/memories/${agent.fact.id}`)).supersededBy).toBe(wrong.id);
  const answer = { kind: 'episode', role: 'assistant', user: 'mira', sources: [wrong.id] };
  await app.post(`${agent.path}/memories`, { ...answer, content: 'It meets in Elmcourt.' });

  await agent.fix({ verdict: 'never_true' }, wrong.id);
  expect(await agent.believes('Elmcourt')).toEqual([]);
  expect(await agent.believes('Brackenhall')).toEqual(expect.arrayContaining(['fact', 'episode']));
});

test("a fix to one of the agent's own reaches the answers that its users got", async () => {
  const add = (body: object) => app.post('/agents/desk/memories', body);
  const fact = await add({ content: 'The desk shuts at noon' });
  const cites = { kind: 'episode', role: 'assistant', user: 'farm', sources: [fact.id] };
  const answer = await add({ ...cites, content: 'We shut at noon.' });
  const { group } = await app.post(`/memories/${fact.id}/fix`, { verdict: 'changed' });
  expect((await app.get(`/memories/${answer.id}`)).status).toBe('trashed');
  expect(await app.post(`/changes/${group}/undo`)).toMatchObject({ undone: 2 });
});

test('a fix that cannot be made says why', async () => {
  const add = (body: object) => app.post('/agents/picky/memories', body);
  const fact = await add({ content: 'The shed is red', value: 'crimson', validFrom: '2026-03-01' });
  const note = await add({ kind: 'note', content: 'Sheds' });
  const changed = { verdict: 'changed' };
  for (const [id, body, status, message] of [
    [note.id, changed, 400, /only a fact/],
    [fact.id, { ...changed, at: '2026-02-01' }, 400, /before the fact began/],
    [fact.id, { ...changed, at: '2999-01-01' }, 400, /future/],
    [fact.id, { ...changed, value: 'blue' }, 400, /^content: is needed/],
    [fact.id, { ...changed, content: 'The shed is red.' }, 400, /says the same/],
    [fact.id, { verdict: 'never_true', value: 'blue' }, 400, /takes no/],
    [fact.id, { verdict: 'never_true', version: 7 }, 409, /^version/],
  ] as const) {
    const reply = await app.send('POST', `/memories/${id}/fix`, body);
    expect([reply.status, reply.body.error.message]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  }
});
