import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import { startApp, type TestApp } from '../support/app';
import { POTTERY, sleeper } from '../support/sleeping';

const TYPED = ['I like Rust.', 'I love TypeScript.', 'I enjoy Haskell.'];

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ worker: true });
  expect(app.ctx.embedder.status().state).toBe('ready');
}, 300_000);
afterAll(() => app.stop());

async function learner(name: string) {
  const agent = await sleeper(app, name);
  return {
    ...agent,
    /** Says the texts, waits for their facts, and sleeps. */
    async learn(texts: string[]): Promise<{ episodes: Memory[]; facts: Memory[] }> {
      const messages = texts.map((content) => ({ role: 'user', content }));
      const stored = await app.post(`${agent.path}/messages`, { messages, wait: true });
      expect(await agent.sleep()).toMatchObject({ status: 'done' });
      return stored;
    },
    add: (content: string, more: object = {}): Promise<Memory> =>
      app.post(`${agent.path}/memories`, { content, ...more }),
    conflicts: async () => (await app.get(`${agent.path}/reviews?type=conflict`)).items,
    async read(id: string): Promise<Memory> {
      await agent.rebuilt();
      return app.get(`/memories/${id}`);
    },
  };
}

describe('a generalisation', () => {
  test(
    'states what no source does, is refined, and takes a counterexample as an exception',
    { timeout: 180_000 },
    async () => {
      const agent = await learner('typed');
      for (const text of TYPED) await agent.learn([text]);
      const [concept, ...others] = await agent.concepts();
      expect(others).toEqual([]);
      expect(concept).toMatchObject({ label: 'Prefers strongly typed languages', instances: 3 });
      const query = 'Which programming language would suit me?';
      expect((await app.post(`${agent.path}/recall`, { query })).results[0].id).toBe(concept!.id);

      await agent.learn(['I like Kotlin when I build for phones.']);
      const refined = await agent.read(concept!.id);
      expect(refined).toMatchObject({
        instances: 4,
        conditions: ['Kotlin: when I build for phones'],
      });
      expect(refined.confidence).toBeGreaterThan(concept!.confidence!);

      await agent.learn(['I hate Java.']);
      const qualified = await agent.read(concept!.id);
      expect(qualified.exceptions).toEqual(['Dislikes Java']);
      expect(qualified.confidence).toBeLessThan(refined.confidence!);
      expect(await agent.concepts()).toHaveLength(1);
      expect(await agent.conflicts()).toEqual([]);
    },
  );

  test.for([
    ['mixed', ['I like Rust.', 'I like Python.', 'I like Haskell.'], 'Likes programming languages'],
    [
      'wordnet',
      ['I play the cello.', 'I play the violin.', 'I play the harp.'],
      'Plays stringed instruments',
    ],
    [
      'praise',
      ['Rust is my favourite language.', 'I love TypeScript.', 'Haskell is a joy to write.'],
      'Prefers strongly typed languages',
    ],
  ] as const)('says no more than its examples support (%s)', async ([name, texts, label]) => {
    const agent = await learner(name);
    await agent.learn([...texts]);
    expect(await agent.labels()).toEqual([label]);
  });

  test('needs three different things of one person', async () => {
    const agent = await learner('two-people');
    for (const text of [
      'Ana likes Rust.',
      'Ana loves Rust.',
      'Ana likes Haskell.',
      'Bo likes Elm.',
    ]) {
      await agent.add(text);
    }
    await agent.sleep();
    expect((await agent.labels()).join()).not.toMatch(/prefers|likes/i);
  });

  test('is retired with an example, returns with it, and stays deleted', async () => {
    const agent = await learner('shaken');
    const { facts } = await agent.learn(TYPED);
    const [concept] = await agent.concepts();
    await app.delete(`/memories/${facts[2]!.id}`);
    const retired = await agent.read(concept!.id);
    expect(retired.status).toBe('superseded');
    expect(JSON.stringify(retired)).not.toContain('Haskell');
    await app.post(`/memories/${facts[2]!.id}/restore`);
    expect(await agent.read(concept!.id)).toMatchObject({
      status: 'active',
      content: concept!.content,
    });

    await app.delete(`/memories/${concept!.id}`);
    await agent.learn(['I like Scala.', 'I like OCaml.', 'I like Kotlin.']);
    expect(await agent.concepts()).toEqual([]);
  });
});

describe('evidence', () => {
  test('a fact and its message count once', async () => {
    const agent = await learner('once');
    const { facts } = await agent.learn(['I own a kayak.', 'My kayak is red.']);
    expect(facts.length).toBeGreaterThan(0);
    expect(await agent.concepts()).toEqual([]);
  });

  test('a message whose fact was superseded no longer supports a concept', async () => {
    const agent = await learner('superseded');
    const { episodes } = await agent.learn([
      'The choir meets in the Zanzibar hall.',
      'Choir was loud tonight!',
      'Did the choir sound better?',
      'What a choir.',
    ]);
    const [concept] = await agent.concepts();
    expect(concept!.sources).toContain(episodes[0]!.id);
    const messages = [{ role: 'user', content: 'The choir meets in the library now.' }];
    await app.post(`${agent.path}/messages`, { messages, wait: true });
    const rebuilt = await agent.read(concept!.id);
    expect(rebuilt.instances).toBe(concept!.instances! - 1);
    expect(rebuilt.content).not.toContain('Zanzibar');
  });

  test('questions form no concept', async () => {
    const agent = await learner('asked');
    await agent.learn(['Where is the kayak?', 'Is that a kayak?', 'Tell me about the kayak.']);
    expect(await agent.concepts()).toEqual([]);
  });

  test('episodes outnumber concepts five to one', async () => {
    const agent = await learner('ratio');
    const things =
      'kayak piano tractor orchid telescope canary sauna forklift violin hammock'.split(' ');
    await agent.learn(things.flatMap((it) => [`Oh, the ${it}.`, `What a ${it}.`, `Such a ${it}.`]));
    expect(await agent.concepts()).toHaveLength((things.length * 3) / 5);
  });
});

test('a habit across subjects becomes a schema, which is rebuilt and stays deleted', async () => {
  const agent = await learner('habit');
  const trials = [
    "I wasn't sure about the Zanzibar paint, so I tried a test patch first.",
    'Before moving the database I ran a pilot.',
    'I fired a small batch first in my pottery class.',
    'We piloted the rota for a week before adopting it.',
  ];
  const { episodes } = await agent.learn([...trials, ...POTTERY.slice(0, 2)]);
  const [schema] = await agent.list('kind=schema');
  expect(schema).toMatchObject({
    label: 'Runs a small trial first',
    conditions: ['When unsure'],
    instances: 4,
  });
  const relations = (await app.get(`/memories/${schema!.id}/relations`)).items;
  expect(relations).toContainEqual(
    expect.objectContaining({ type: 'generalizes', targetLabel: 'Pottery class' }),
  );

  expect(schema!.content).toContain('Zanzibar');
  await app.delete(`/memories/${episodes[0]!.id}?erase=true`);
  const rebuilt = await agent.read(schema!.id);
  expect(rebuilt).toMatchObject({ status: 'active', instances: 3 });
  expect(JSON.stringify(rebuilt)).not.toMatch(/Zanzibar|paint|erased/);

  await app.delete(`/memories/${schema!.id}`);
  await agent.learn(['I sampled the cheese before buying it.']);
  expect(await agent.list('kind=schema')).toEqual([]);
});

describe('contradictions', () => {
  test('between plain sentences are linked and sent to Review once, and both stay', async () => {
    const agent = await learner('ferry');
    const harmless = [
      'Shelf 3 holds 40 kg.',
      'Shelf 8 holds 60 kg.',
      'The bakery sells rye.',
      'The bakery sells buns.',
    ];
    const takes = await agent.add('The ferry takes bicycles.');
    for (const text of harmless) await agent.add(text);
    await agent.sleep();
    const denies = await agent.add('The ferry does not take bicycles.');
    await agent.sleep();
    await agent.add('The ferry is late.');
    await agent.sleep();
    expect(await agent.conflicts()).toMatchObject([
      {
        older: { memory: { id: takes.id, status: 'active' } },
        newer: { memory: { id: denies.id, status: 'active' } },
      },
    ]);
    expect((await app.get(`/memories/${takes.id}/relations`)).items).toMatchObject([
      { type: 'contradicts' },
    ]);
  });

  test('lower the confidence of the concept that they touch', async () => {
    const agent = await learner('denied');
    await agent.learn(['I like lemons.', 'I like limes.', 'I like grapefruit.']);
    const [concept] = await agent.concepts();
    await agent.learn(['I hate citrus fruit.']);
    const contested = await agent.read(concept!.id);
    expect(contested.status).toBe('active');
    expect(contested.confidence).toBeLessThan(concept!.confidence!);
    expect(await agent.conflicts()).toHaveLength(1);
  });
});

test.for([
  ['causes', 'Coffee brings on my migraines.', 'coffee', 'migraine'],
  ['implies', 'The greenhouse requires irrigation.', 'greenhouse', 'irrigation'],
  ['part_of', 'The turbine is part of the dam.', 'turbine', 'dam'],
  ['specializes', 'Kombucha is a kind of probiotic.', 'kombucha', 'probiotic'],
  ['generalizes', 'We saw reptiles such as geckos.', 'reptile', 'gecko'],
  ['context_of', 'I saw a juggler at the carnival.', 'carnival', 'juggler'],
] as const)(
  'a sentence states that one subject %s another',
  async ([type, sentence, source, target]) => {
    const agent = await learner(`link-${type}`);
    await agent.learn([
      sentence,
      ...[source, target].flatMap((it) => [`Here is the ${it}.`, `So much about the ${it}.`]),
    ]);
    const { nodes, edges } = await agent.graph();
    const from = nodes.find(({ label }: { label: string }) =>
      label.toLowerCase().startsWith(source),
    );
    expect(edges).toContainEqual(expect.objectContaining({ source: from.id, type }));
  },
);
