import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { arrangeTiers } from '@/lib/recall/tiers/arrange-tiers';
import { findBrowsingScopes, findRecallScopes } from '@/lib/agents/find-scopes';
import { newState } from '@/lib/core/memory-state';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftNew } from '@/lib/memory/write/drafts';
import { refreshSummaries } from '@/lib/sleep/tidy/refresh-summaries';
import { startApp, type TestApp } from '../support/app';
import { sleeper } from '../support/sleeping';

// The real embedder and local reasoning. The tests run each sleep themselves.
let app: TestApp;
beforeAll(async () => {
  app = await startApp();
}, 120_000);
afterAll(() => app.stop());

const contents = (memories: { content: string }[]) => memories.map(({ content }) => content).sort();
const doubts = (agentId: string) =>
  app.ctx.db.review.findMany({ where: { scope: { agentId }, type: 'duplicate' } });

describe('duplicates', () => {
  const SAME = ['The depot shuts early on Fridays.', 'On Fridays, the depot shuts early'];

  test('merge within a scope, keep both their tags, and stay apart once that is undone', async () => {
    const agent = await sleeper(app, 'merge');
    const [kept, absorbed] = await agent.add([SAME[0]!, { content: SAME[1], tags: ['hours'] }]);
    await agent.add([SAME[1]!], { user: 'farm' });
    const preview = await agent.sleepHere({ preview: true });
    expect(await agent.entries(preview, 'merged')).toMatchObject([{ outcome: 'proposed' }]);
    expect(await agent.list('')).toHaveLength(3);

    const sleep = await agent.sleepHere();
    expect(sleep.counts).toMatchObject({ merged: 1, held: 0 });
    expect(await agent.list('own=true')).toMatchObject([{ id: kept!.id, tags: ['hours'] }]);
    const [entry] = await agent.entries(sleep, 'merged');
    expect(entry).toMatchObject({
      change: { entityId: absorbed!.id },
      mentions: [{ id: kept!.id }],
    });

    expect(await app.post(`/sleep-entries/${entry!.id}/undo`)).toMatchObject({ outcome: 'undone' });
    expect(await app.get(`/memories/${kept!.id}`)).toMatchObject({ tags: [] });
    await app.patch(`/memories/${absorbed!.id}`, { tags: ['opening'] });
    expect(await agent.sleepHere()).toMatchObject({ changes: [] });
    expect(contents(await agent.list('own=true'))).toEqual(SAME.toSorted());
  });

  test('what differs in a number, name, negation, role, tense or thing stays apart, unasked', async () => {
    const agent = await sleeper(app, 'apart');
    const texts = [
      ...['Shelf 3 holds 40 kg', 'Shelf 8 holds 40 kg'],
      ...['Pump P-21 needs a new seal', 'Pump P-22 needs a new seal'],
      ...['Ada keeps the spare key', 'Ida keeps the spare key'],
      ...['The canteen serves soup at noon', 'The canteen serves pasta at noon'],
      ...['The ferry takes bicycles', 'The ferry does not take bicycles'],
    ];
    await agent.add(texts);
    expect((await agent.sleepHere()).counts.merged).toBe(0);
    expect(await doubts('apart')).toEqual([]);
    await agent.add([
      'Omar manages Lena',
      'Lena manages Omar',
      'The van is red',
      'The van was red',
    ]);
    expect((await agent.sleepHere()).counts.merged).toBe(0);
  });

  test('an unsure pair goes to Review once, with both kept', async () => {
    const agent = await sleeper(app, 'unsure');
    const [one] = await agent.add([
      'The warehouse shuts early on public holidays',
      'The warehouse closes early on public holidays',
    ]);
    expect((await agent.sleepHere()).tally.doubts).toBe(1);
    await app.ctx.db.review.updateMany({ data: { decidedAt: new Date() } });
    await app.patch(`/memories/${one!.id}`, { tags: ['hours'] });
    expect((await agent.sleepHere()).tally.doubts).toBe(0);
    expect(await doubts('unsure')).toHaveLength(1);
    expect(await agent.list('kind=fact')).toHaveLength(2);
  });

  test('the pinned one is kept, two pinned ones are a question, and notes never merge', async () => {
    const agent = await sleeper(app, 'pins');
    const [, pinned] = await agent.add([SAME[0]!, { content: SAME[1], pinned: true }]);
    await agent.add(['The gate has two locks', 'The gate has 2 locks'], { pinned: true });
    await agent.add(SAME, { kind: 'note' });
    expect(await agent.sleepHere()).toMatchObject({ counts: { merged: 1 }, tally: { doubts: 1 } });
    expect(await app.get(`/memories/${pinned!.id}`)).toMatchObject({ status: 'active' });
    expect(await agent.list('kind=note')).toHaveLength(2);
  });
});

describe('topics', () => {
  const many = (word: string, kinds: string) => kinds.split(' ').map((kind) => `${kind} ${word}`);
  const OVERGROWN = [
    ...many('pottery', 'Raku Glazed Wheel Studio Salt Antique Painted Rustic'),
    ...`Chess Kayaking Knitting Astronomy Beekeeping Origami Archery Genealogy Juggling Karaoke
      Fencing Geocaching Stamps Bonsai Surfing Podcasts Crosswords Marathons`.split(/\s+/),
  ];

  /** Files concepts as earlier sleeps would have. Returns label → the name of its topic, as of each call. */
  async function file(agentId: string, topics: Record<string, string[]>, marked: string[] = []) {
    const [scope] = (await findBrowsingScopes(app.ctx, agentId)).scopes;
    const drafts = Object.entries(topics).flatMap(([name, labels]) => {
      const topic = draftNew('topic', { name, status: 'active', corrected: marked.includes(name) });
      const concepts = labels.map((label) => {
        const fields = {
          label,
          content: `About ${label}.`,
          topicId: topic.id,
          reasoner: 'local',
        } as const;
        return newState(
          'concept',
          { ...fields, filed: marked.includes(label) || undefined },
          new Date(),
        );
      });
      return [topic, ...concepts.map((state) => draftNew('memory', state))];
    });
    await commitChanges(app.ctx, scope!, { cause: 'rebuild' }, async () => ({
      drafts,
      result: null,
    }));
    return async () => {
      const rows = await app.ctx.db.topic.findMany({
        where: { scopeId: scope!.id, status: 'active' },
      });
      const { items } = await app.get(`/agents/${agentId}/memories?kind=concept&limit=500`);
      const nameOf = (id: string) =>
        rows
          .filter((row) => row.id === id)
          .map(({ body }) => app.ctx.codec.open<{ name: string }>(body).name)[0];
      return Object.fromEntries(items.map(({ label, topicId }) => [label, nameOf(topicId)]));
    };
  }

  test('an overgrown one is split, but for what a person filed, and an undo stands', async () => {
    const agent = await sleeper(app, 'split');
    const filing = await file('split', { Hobbies: OVERGROWN }, ['Raku pottery']);
    const [entry] = await agent.entries(await agent.sleepHere(), 'topics');
    expect(await filing()).toMatchObject({
      'Salt pottery': 'Pottery',
      'Raku pottery': 'Hobbies',
      Chess: 'Hobbies',
    });
    await app.post(`/sleep-entries/${entry!.id}/undo`);
    await agent.sleepHere();
    expect(await filing()).toMatchObject({ 'Salt pottery': 'Hobbies' });
  });

  test('a tiny one joins its kin, unless it has none or a person made it', async () => {
    const agent = await sleeper(app, 'join');
    const filing = await file(
      'join',
      {
        Baking: many('bread', 'Rye Spelt Soda'),
        Loaves: ['Sourdough loaves'],
        Mine: ['Banana bread'],
        Moved: ['Corn bread'],
        Tax: ['Tax returns'],
        Named: OVERGROWN,
      },
      ['Mine', 'Corn bread', 'Named'],
    );
    await agent.sleepHere();
    expect(await filing()).toMatchObject({
      'Sourdough loaves': 'Baking',
      'Banana bread': 'Mine',
      'Corn bread': 'Moved',
      'Tax returns': 'Tax',
      'Salt pottery': 'Named',
    });
  });
});

describe('overflow', () => {
  const OLD = [
    'I buried our time capsule under the walnut in Zanzibar with 14 postcards.',
    'My cousin repaired a cracked telescope mirror overnight.',
    'We adopted an elderly tortoise from Lisbon customs.',
    ...[
      'Okay.',
      'Thanks!',
      'Sure.',
      'Good night.',
      'Hello again.',
      'Fine.',
      'Right.',
      'Yes.',
      'Bye.',
    ],
  ];

  async function summarised(name: string, at = '2020-03-01') {
    const agent = await sleeper(app, name, { archivalBytes: 0 });
    const episodes = await agent.add(OLD, { kind: 'episode', at });
    const sleep = await agent.sleepHere();
    const notes = async () => {
      await refreshSummaries(app.ctx);
      return agent.list('kind=note');
    };
    return { agent, episodes, sleep, notes };
  }

  test("a move between the lower tiers changes the agent's revision", async () => {
    const agent = await sleeper(app, 'lower-tiers', { archivalBytes: 0 });
    await agent.add(['Hello.', 'Bye.'], { kind: 'episode' });
    const before = await app.get(agent.path);
    const [scope] = await findRecallScopes(app.ctx, { agent: 'lower-tiers' });
    expect((await arrangeTiers(app.ctx, scope!, new AbortController().signal)).demoted).toBe(2);
    expect((await app.get(agent.path)).revision).not.toBe(before.revision);
  });

  test('old messages that no concept covers get one sourced note, which recall ranks below them', async () => {
    const { agent, episodes, sleep, notes } = await summarised('summary');
    expect(sleep.counts.summarised).toBe(1);
    expect(await notes()).toMatchObject([
      { title: 'Summary of 1 Mar 2020', content: expect.stringContaining('Zanzibar'), version: 1 },
    ]);
    expect((await notes())[0]!.sources).toHaveLength(OLD.length);
    const { results } = await app.post(`${agent.path}/recall`, {
      query: 'Where is the time capsule?',
    });
    expect(results[0].id).toBe(episodes[0]!.id);
    await agent.say(['Hello.']);
    expect((await agent.sleepHere()).counts.summarised).toBe(0);
  });

  test('recent ones get none', async () => {
    expect(await (await summarised('recent', new Date().toISOString())).notes()).toEqual([]);
  });

  test('the note follows a correction, a delete, a restore and an erasure', async () => {
    const { episodes, notes } = await summarised('follows');
    const [capsule, telescope, tortoise] = episodes.map(({ id }) => `/memories/${id}`);
    await app.patch(capsule!, {
      content: 'I buried our time capsule under the walnut in Mombasa.',
    });
    expect((await notes())[0]!.content).toMatch(/^(?![^]*Zanzibar)[^]*Mombasa/);
    await app.delete(tortoise!);
    expect((await notes())[0]!.content).not.toContain('tortoise');
    await app.delete(capsule!);
    await app.delete(telescope!);
    expect(await notes()).toEqual([]);
    await app.post(`${telescope}/restore`);
    expect((await notes())[0]!.content).toContain('telescope');
    await app.delete(`${telescope}?erase=true`);
    expect(await notes()).toEqual([]);
  });
});
