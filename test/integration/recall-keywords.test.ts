import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { loadMemory } from '@/lib/memory/load-memories';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
let other: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
  other = await startApp({ env: NO_EMBEDDER, databaseUrl: app.databaseUrl });
});
afterAll(async () => {
  await other.stop();
  await app.stop();
});

const remember = (agent: string, content: string, fields = {}) =>
  app.post(`/agents/${agent}/memories`, { content, ...fields });
const ask = (agent: string, query: string, fields = {}) =>
  app.post(`/agents/${agent}/recall`, { query, ...fields });
const idsOf = (memories: { id: string }[]) => memories.map(({ id }) => id);
const found = async (agent: string, query: string, fields = {}) =>
  idsOf((await ask(agent, query, fields)).results);
const whyNot = (agent: string, query: string, { id }: { id: string }, fields = {}) =>
  app.post(`/agents/${agent}/recall/why-not`, { query, memory: id, ...fields });

/** Does what only sleep can. */
async function change(agent: string, id: string, fields: Partial<MemoryState>) {
  const scope = (await findRecallScopes(app.ctx, { agent }))[0]!;
  await commitChanges(app.ctx, scope, { cause: 'edit' }, async (db) => ({
    drafts: [draftChange('memory', await loadMemory(app.ctx, db, scope, id), fields)],
    result: null,
  }));
}

describe('without vectors', () => {
  it.each([
    ['倉庫の鍵は受付にあります', '受付'],
    ['倉庫の鍵は受付にあります', '鍵はどこですか'],
    ['กุญแจอยู่ที่แผนกต้อนรับ', 'ต้อนรับ'],
    ['The children bought a canoe.', 'Which child buys canoes?'],
    ['Meet me at the Café Müller.', 'cafe muller'],
  ])('finds "%s" by "%s"', async (content, query) => {
    const { id } = await remember('words', content);
    expect(await found('words', query)).toEqual([id]);
  });

  it('finds nothing by grammar alone', async () => {
    await remember('grammar', 'This is what I did in the garden.');
    expect(await found('grammar', 'Which tuba did I rent?')).toEqual([]);
  });
});

it('takes odd queries and times', async () => {
  await remember('odd', 'Something came last week.', { at: '1000-01-01', expiresAt: '2000-01-01' });
  await remember('odd', `${'x'.repeat(300_000)} 🙂`, { kind: 'note' });
  for (const query of [
    '?!',
    '🙂',
    '\u0000\ud800',
    '__proto__',
    'word '.repeat(4_000),
    '31 February 0001',
  ]) {
    expect(await found('odd', query)).toEqual([]);
  }
  for (const asOf of ['1000-01-01', '8999-12-31']) {
    expect(await found('odd', 'What came 999999 years ago, or next week?', { asOf })).toEqual([]);
  }
  expect((await app.get('/agents/odd/memories?q=xxxx')).total).toBe(1);
  expect((await app.get('/agents/odd/memories?q=%3F')).total).toBe(0);
  expect((await app.get('/agents/odd/recalls')).total).toBe(8);
});

it('answers for an unknown agent or user, and creates neither', async () => {
  expect(await ask('nobody', 'anything')).toMatchObject({ id: null, results: [], context: '' });
  expect((await app.send('GET', '/agents/nobody')).status).toBe(404);
  const { id } = await remember('known', 'The lift is broken.');
  expect(await found('known', 'lift', { user: 'stranger' })).toEqual([id]);
  expect((await app.get('/agents/known/users')).total).toBe(0);
});

it("keeps to the user's scope and the agent's own", async () => {
  const own = await remember('scoped', 'Tractors are serviced in May.');
  const farm = await remember('scoped', 'Our tractor is red.', { user: 'farm' });
  const farm2 = await remember('scoped', 'Our tractor is blue.', { user: 'farm2' });
  const { key } = await app.post('/keys', {
    name: 'f',
    role: 'reader',
    agent: 'scoped',
    user: 'farm',
  });
  const limited = app.as(key);
  const { results } = await limited.post('/agents/scoped/recall', { query: 'tractor' });
  expect(idsOf(results).sort()).toEqual([own.id, farm.id]);
  expect(await found('scoped', 'tractor')).toEqual([own.id]);
  expect((await limited.get('/agents/scoped/memories?q=tractor')).total).toBe(2);
  expect((await app.get('/agents/scoped/memories?q=tractor')).total).toBe(3);
  expect((await whyNot('scoped', 'tractor', farm2, { user: 'farm' })).cause).toBe('another_scope');
  const probe = { query: 'tractor', memory: farm2.id };
  expect((await limited.send('POST', '/agents/scoped/recall/why-not', probe)).status).toBe(404);
});

it('shows each write on the next request in another process', async () => {
  const there = async (query: string) =>
    idsOf((await other.post('/agents/fresh/recall', { query })).results);
  const kept = await remember('fresh', 'The heron nests by the weir.');
  const { id } = await remember('fresh', 'The otter fishes by the weir.');
  expect(await there('otter')).toEqual([id]);
  await app.patch(`/memories/${id}`, { content: 'The mink fishes by the weir.' });
  expect([await there('otter'), await there('mink')]).toEqual([[], [id]]);
  await app.delete(`/memories/${id}`);
  expect(await there('mink')).toEqual([]);
  await app.post(`/memories/${id}/restore`);
  expect(await there('mink')).toEqual([id]);
  await app.ctx.db.memory.delete({ where: { id } });
  expect(await there('mink weir')).toEqual([kept.id]);
});

it('loads a scope in slices, for many requests at once', async () => {
  for (const batch of [0, 1]) {
    const messages = Array.from({ length: 450 }, (_, i) => ({
      role: 'user',
      content: `crate c${batch}x${i}`,
    }));
    await app.post('/agents/large/messages', { messages });
  }
  const queries = ['c0x0', 'c0x399', 'c0x400', 'c1x349', 'c1x350', 'c1x449'];
  const recalls = await Promise.all(
    queries.map((query) => other.post('/agents/large/recall', { query })),
  );
  expect(recalls.map(({ results }) => results[0].content)).toEqual(
    queries.map((q) => `crate ${q}`),
  );
  expect(await found('large', 'crate', { limit: 500 })).toHaveLength(500);
  expect((await whyNot('large', 'crate', recalls[0].results[0])).cause).toBe('outranked');
});

it('filters by kind, tag, expiry and time, and names the cause', async () => {
  const fact = await remember('filters', 'Dock 4 is shut.', { tags: ['a', 'b'], at: '2024-01-01' });
  const note = await remember('filters', 'Dock 4 map', {
    kind: 'note',
    tags: ['a'],
    at: '2024-06-01',
  });
  const expired = await remember('filters', 'Dock 4 is wet.', { expiresAt: '2024-02-01' });
  const trashed = await app.delete(`/memories/${(await remember('filters', 'Dock 4 smells.')).id}`);
  const unrelated = await remember('filters', 'Lunch is at noon.');
  await change('filters', note.id, { status: 'archived' });
  expect((await found('filters', 'dock')).sort()).toEqual([fact.id, note.id]);
  expect(await found('filters', 'dock', { kinds: ['note'] })).toEqual([note.id]);
  expect(await found('filters', 'dock', { tags: ['a', 'b'] })).toEqual([fact.id]);
  expect(await found('filters', 'dock', { asOf: '2024-03-01' })).toEqual([fact.id]);

  const cause = async (memory: { id: string }, fields = {}) =>
    (await whyNot('filters', 'dock map', memory, fields)).cause;
  expect(await cause(note)).toBe('returned');
  expect(await cause(note, { kinds: ['fact'] })).toBe('filtered_out');
  expect(await cause(fact, { limit: 1 })).toBe('outranked');
  expect(await cause(fact, { maxTokens: 120 })).toBe('over_budget');
  expect(await cause(expired)).toBe('expired');
  expect(await cause(trashed)).toBe('trashed');
  expect(await cause(unrelated)).toBe('not_relevant');
});

describe('what no longer holds', () => {
  it('ranks an outdated message below the current fact, except as of its own time', async () => {
    const at = '2024-01-01';
    const said = await remember('choir', 'The choir meets in hall A.', { kind: 'episode', at });
    const old = await remember('choir', 'The choir meets in hall A.', { sources: [said.id], at });
    const current = await remember('choir', 'Rehearsals are in room B.', { at: '2024-05-01' });
    const validTo = '2024-05-01T00:00:00Z';
    await change('choir', old.id, { status: 'superseded', supersededBy: current.id, validTo });
    await app.ctx.db.memory.update({ where: { id: said.id }, data: { strength: 50 } });

    for (const ranking of ['relevance', 'habit']) {
      const { results, context } = await ask('choir', 'Where does the choir meet?', { ranking });
      expect(results).toMatchObject([{ id: current.id }, { id: said.id, outdated: true }]);
      expect(context).toContain('outdated="true"');
    }
    expect(await whyNot('choir', 'choir', old)).toMatchObject({
      cause: 'superseded',
      other: current.id,
    });
    const then = await ask('choir', 'Where does the choir meet?', { asOf: '2024-03-01' });
    expect(idsOf(then.results).sort()).toEqual([said.id, old.id]);
    expect(then.results).toMatchObject([{ outdated: false }, { outdated: false }]);
  });

  it('ranks a correction above the message that it corrects', async () => {
    const said = await remember('fixed', 'My dentist is Dr Okafor.', { kind: 'episode' });
    const fact = await remember('fixed', 'The dentist is Dr Okafor.', { sources: [said.id] });
    await app.patch(`/memories/${fact.id}`, { content: 'The dentist is Dr Lind.' });
    const { results } = await ask('fixed', 'Is my dentist Okafor?');
    expect(results).toMatchObject([{ id: fact.id }, { id: said.id, outdated: true }]);
  });
});

it('does not return a message, its fact and a concept over it all together', async () => {
  const said = await remember('thrice', 'I keep bees on the roof.', { kind: 'episode' });
  const fact = await remember('thrice', 'Ana keeps bees.', { sources: [said.id] });
  const concept = await remember('thrice', 'Bees matter to Ana, all year round.', {
    kind: 'concept',
    sources: [fact.id],
  });
  expect((await found('thrice', 'bees')).sort()).toEqual([said.id, fact.id]);
  expect(await whyNot('thrice', 'bees', concept)).toMatchObject({
    cause: 'duplicate',
    other: said.id,
  });
  expect(await found('thrice', 'bees', { kinds: ['concept'] })).toEqual([concept.id]);
});

it('fills ten places with at least nine things, when each message has a fact', async () => {
  for (let i = 0; i < 12; i++) {
    const { id } = await remember('crowded', `I saw that hive h${i} is full.`, { kind: 'episode' });
    await remember('crowded', `Hive h${i} is full.`, { sources: [id] });
  }
  const { results } = await ask('crowded', 'hive');
  const told = results.map(
    ({ id, sources }: { id: string; sources: string[] }) => sources[0] ?? id,
  );
  expect(results).toHaveLength(10);
  expect(new Set(told).size).toBeGreaterThanOrEqual(9);
});

it('spreads two hops along relations, and explains the way', async () => {
  const texts = ['Frost comes early.', 'Pipes burst.', 'Cellars flood.', 'Insurers pay.'];
  const chain = [];
  for (const text of texts) {
    chain.push(
      await remember('spread', text, {
        kind: 'concept',
        confidence: 0.8,
        exceptions: ['mild years'],
      }),
    );
  }
  for (const [i, { id }] of chain.slice(1).entries()) {
    await app.post('/agents/spread/relations', { source: chain[i].id, target: id, type: 'causes' });
  }
  const { results, context } = await ask('spread', 'frost', { explain: true });
  expect(idsOf(results)).toEqual(idsOf(chain.slice(0, 3)));
  expect(results[2].activationPath).toEqual([
    { from: chain[0].id, label: texts[0], link: 'causes' },
    { from: chain[1].id, label: texts[1], link: 'causes' },
  ]);
  expect(results[2].parts.activation).toBeCloseTo(results[1].parts.activation / 2);
  for (const { parts, score } of results) {
    expect(Object.values<number>(parts).reduce((sum, part) => sum + part)).toBeCloseTo(score);
  }
  expect(context).toContain('confidence="0.80"');
  expect(context).toContain('Exceptions: mild years\nRelations: this causes "Pipes burst."');
  expect(await found('spread', 'frost', { arms: ['keywords'] })).toEqual([chain[0].id]);
});

it("finds a question's answer in the next message", async () => {
  const { episodes } = await app.post('/agents/turns/messages', {
    messages: [
      { role: 'assistant', content: 'Which instrument do you play?' },
      { role: 'user', content: 'The oboe, since school.' },
    ],
  });
  expect(await found('turns', 'What instrument do I play?')).toContain(episodes[1].id);
});

it('opens the context with the persona and what is pinned, within the budget', async () => {
  await app.put('/agents/budget', { persona: 'You keep the stores.' });
  await remember('budget', 'Never lend the ladder.', { pinned: true });
  const messages = Array.from({ length: 60 }, (_, i) => ({
    role: 'user',
    content: `Pallet ${i} came.`,
  }));
  await app.post('/agents/budget/messages', { messages });
  const recall = await ask('budget', 'pallet', { limit: 60, maxTokens: 1_000 });
  expect(recall.context).toMatch(/You keep the stores[^]*Never lend[^]*Pallet[^]*\[cut\]/);
  expect(recall.cut).toBe(true);
  expect(recall.tokens).toBeLessThanOrEqual(1_000);
  for (const { id } of recall.results) expect(recall.context).toContain(id);
});

describe('q', () => {
  const list = async (query: string) =>
    idsOf((await app.get(`/agents/box/memories?${query}`)).items);

  it('finds words, stop words and unfinished words, in any status, and changes nothing', async () => {
    const forklift = await remember('box', 'The forklift is theirs.');
    const forest = await remember('box', 'A forest path.');
    await app.delete(`/memories/${forest.id}`);
    for (const q of ['forklifts', 'theirs', 'fork', 'forkli', 'zebra forklift']) {
      expect(await list(`q=${q}&status=all`)).toEqual([forklift.id]);
    }
    expect(await list('q=forkless')).toEqual([]);
    expect(await list('q=forest')).toEqual([]);
    expect(await list('q=forest&status=trashed')).toEqual([forest.id]);
    expect(await app.get(`/memories/${forklift.id}`)).toEqual(forklift);
  });

  it('filters before it cuts', async () => {
    const rare = await remember('box', 'A long note that mentions a parcel once.', {
      tags: ['rare'],
    });
    for (const conversation of ['a', 'b', 'c']) {
      const messages = Array(400).fill({ role: 'user', content: 'parcel' });
      await app.post('/agents/box/messages', { conversation, messages });
    }
    expect(await list('q=parcel&tag=rare')).toEqual([rare.id]);
  });
});
