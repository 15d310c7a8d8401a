import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sleepSchema } from '@/lib/core/schemas/sleep';
import { startApp, type TestApp } from '../support/app';
import { FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

const MIGRAINE = [
  'I had a migraine again.',
  'My migraine lasted all day.',
  'I grind my own coffee.',
  'We ran out of coffee.',
  'Coffee causes my migraines.',
];

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ worker: true });
  expect(app.ctx.embedder.status().state).toBe('ready');
}, 300_000);
afterAll(() => app.stop());

describe('learning', () => {
  test(
    'three episodes in three sleeps form a concept, and a fourth refines it',
    { timeout: 180_000 },
    async () => {
      const agent = await sleeper(app, 'three');
      const ids: string[] = [];
      for (const [i, content] of POTTERY.entries()) {
        expect(await agent.concepts()).toEqual([]);
        const [episode] = await agent.say([{ content, speaker: 'Ines', at: `2024-03-0${i + 1}` }]);
        ids.push(episode!.id);
        expect(sleepSchema.parse(await agent.sleep())).toMatchObject({
          status: 'done',
          reasoner: 'local',
        });
      }
      const [concept] = await agent.concepts();
      expect(concept).toMatchObject({
        label: 'Pottery class',
        content: `Ines said: “${POTTERY[2]}” Ines talked about the subject in 3 messages, from 1 March 2024 to 3 March 2024.`,
        instances: 3,
        sources: ids,
        at: '2024-03-03T00:00:00Z',
        reasoner: 'local',
      });
      expect(concept!.perspectives.Interests).toBeGreaterThan(concept!.perspectives.Wellbeing!);
      expect((await agent.graph()).topics).toMatchObject([{ name: 'Arts and crafts' }]);

      await agent.say(['Pottery is harder than it looks.']);
      await agent.sleep();
      const [refined, ...others] = await agent.concepts();
      expect(others).toEqual([]);
      expect(refined).toMatchObject({ id: concept!.id, instances: 4 });
      expect(refined!.confidence).toBeGreaterThan(concept!.confidence!);
      expect((await agent.sleep()).changes).toEqual([]);
    },
  );

  test('episodes that share a meaning but no words form a concept', async () => {
    const agent = await sleeper(app, 'meaning');
    await agent.say([
      'My sourdough finally rose properly.',
      'Taxes are due in April.',
      'The croissants came out flaky.',
      'I pulled a rye loaf from the oven.',
    ]);
    await agent.sleep();
    expect(await agent.concepts()).toMatchObject([
      { label: expect.stringMatching(/sourdough|loaf/i), instances: 3 },
    ]);
  });

  test.for([
    [
      'small-talk',
      [
        'Hi!',
        'Thanks, wow!',
        'Nice photo!',
        'Have a great time!',
        'Cool photo, thanks.',
        'That was a great time.',
        'I love that photo.',
        'Such a great time, see you.',
      ],
    ],
    [
      'names',
      ['Hello Ines.', 'Well done, Ines.', 'See you soon, Ines.'].map((content, i) => ({
        content,
        speaker: i ? 'Tom' : 'Ines',
      })),
    ],
    ['system', POTTERY.map((content) => ({ content, role: 'system' }))],
    ['unrelated', ['The roof leaks.', 'I rented a tuba.', 'Taxes are due in April.']],
    [
      'german',
      [
        'Ich gehe gern mit dem Hund spazieren.',
        'Der Hund ist heute krank.',
        'Mein Hund jagt die Katze nicht mehr.',
      ],
    ],
    ['japanese', ['倉庫の鍵は受付にあります', '倉庫は広いです', '倉庫の鍵がない']],
  ] as const)('%s forms nothing', async ([name, messages]) => {
    const agent = await sleeper(app, name);
    await agent.say([...messages]);
    expect(await agent.sleep()).toMatchObject({ status: 'done', changes: [] });
    expect(await agent.unlearned()).toBe(0);
  });

  test('facts are evidence too, and stay as they are', async () => {
    const agent = await sleeper(app, 'facts');
    for (const content of FORKLIFT) await app.post(`${agent.path}/memories`, { content });
    await agent.sleep();
    expect(await agent.labels()).toEqual(['Forklift']);
    expect((await agent.list('kind=fact')).map(({ version }) => version)).toEqual([1, 1, 1]);
  });

  test('users never mix', async () => {
    const agent = await sleeper(app, 'users');
    await agent.say([...FORKLIFT, POTTERY[0]!], 'farm');
    await agent.say([...FORKLIFT, POTTERY[1]!], 'farm2');
    await agent.say([POTTERY[2]!]);
    await agent.sleep();
    const owners = new Map((await agent.list('kind=episode')).map(({ id, user }) => [id, user]));
    const concepts = await agent.concepts();
    expect(concepts.map(({ user, label }) => `${user} ${label}`).sort()).toEqual([
      'farm Forklift',
      'farm2 Forklift',
    ]);
    for (const { user, sources } of concepts) {
      expect(sources.map((id) => owners.get(id))).toEqual([user, user, user]);
    }
    expect(concepts[0]!.topicId).not.toBe(concepts[1]!.topicId);
  });
});

describe("a person's correction", () => {
  test('is not rewritten, and a deleted concept is not formed again', async () => {
    const agent = await sleeper(app, 'corrections');
    await agent.say([...POTTERY, ...FORKLIFT]);
    await agent.sleep();
    const concepts = await agent.concepts();
    const idOf = (name: string) => concepts.find(({ label }) => label === name)!.id;
    const edit = { label: 'Ceramics', content: 'She throws pots.' };
    await app.patch(`/memories/${idOf('Pottery class')}`, edit);
    await app.delete(`/memories/${idOf('Forklift')}`);
    await agent.say([...POTTERY, ...FORKLIFT]);
    await agent.sleep();
    expect(await agent.concepts()).toMatchObject([{ ...edit, version: 2 }]);
  });

  test('keeps a removed relation away', async () => {
    const agent = await sleeper(app, 'relations');
    await agent.say(MIGRAINE);
    await agent.sleep();
    const { nodes, edges } = await agent.graph();
    const coffee = nodes.find(({ label }: { label: string }) => label === 'Coffee');
    expect(edges).toMatchObject([{ source: coffee.id, type: 'causes' }]);
    await app.delete(`/relations/${edges[0].id}`);
    await agent.say(MIGRAINE);
    await agent.sleep();
    expect((await agent.graph()).edges).toEqual([]);
  });
});

describe('undo', () => {
  test('takes back a whole sleep, once', async () => {
    const agent = await sleeper(app, 'undo');
    await agent.say(MIGRAINE);
    const { id } = await agent.sleep();
    expect(await app.post(`/sleeps/${id}/undo`)).toMatchObject({ id, status: 'undone' });
    expect(await agent.graph()).toMatchObject({ nodes: [], edges: [], topics: [] });
    const [trashed] = await agent.concepts('trashed');
    await app.post(`/memories/${trashed!.id}/restore`);
    await app.post(`/sleeps/${id}/undo`);
    expect(await agent.concepts()).toHaveLength(1);
  });

  test('leaves a later edit alone, and new evidence free to form the rest again', async () => {
    const agent = await sleeper(app, 'undo-edit');
    await agent.say([...POTTERY, ...FORKLIFT]);
    const { id } = await agent.sleep();
    const pottery = (await agent.concepts()).find(({ label }) => label === 'Pottery class');
    await app.patch(`/memories/${pottery!.id}`, { label: 'Ceramics' });
    await app.post(`/sleeps/${id}/undo`);
    expect(await agent.graph()).toMatchObject({
      nodes: [{ label: 'Ceramics' }],
      topics: [{ name: 'Arts and crafts' }],
    });
    await agent.say(['The forklift has a flat tyre.']);
    await agent.sleep();
    expect(await agent.labels()).toEqual(['Ceramics', 'Forklift']);
  });

  test('walks back through several sleeps', async () => {
    const agent = await sleeper(app, 'undo-twice');
    await agent.say(POTTERY);
    const first = await agent.sleep();
    const [formed] = await agent.concepts();
    await agent.say(['The pottery class is cancelled.']);
    await app.post(`/sleeps/${(await agent.sleep()).id}/undo`);
    expect(await agent.concepts()).toMatchObject([{ content: formed!.content, instances: 3 }]);
    await app.post(`/sleeps/${first.id}/undo`);
    expect(await agent.concepts()).toEqual([]);
  });
});

describe('rebuilding', () => {
  async function slept(name: string, texts: string[]) {
    const agent = await sleeper(app, name);
    const episodes = await agent.say(texts);
    await agent.sleep();
    const [concept] = await agent.concepts();
    const read = async () => {
      await agent.rebuilt();
      return app.get(`/memories/${concept!.id}`);
    };
    return { agent, episodes, concept: concept!, read };
  }

  test('a summary stops quoting what was edited', async () => {
    const { episodes, concept, read } = await slept('edited', POTTERY);
    expect(concept.content).toContain('Zanzibar');
    await app.patch(`/memories/${episodes[2]!.id}`, {
      content: POTTERY[2]!.replace('Zanzibar', 'Granny'),
    });
    expect(await read()).toMatchObject({
      status: 'active',
      content: concept.content.replace('Zanzibar', 'Granny'),
    });
  });

  test('a renamed concept keeps its name, but not a quotation of what was deleted', async () => {
    const { episodes, concept, read } = await slept('renamed', POTTERY);
    await app.patch(`/memories/${concept.id}`, { label: 'Ceramics' });
    await app.delete(`/memories/${episodes[2]!.id}`);
    const rebuilt = await read();
    expect(rebuilt).toMatchObject({ label: 'Ceramics', status: 'active' });
    expect(rebuilt.content).not.toContain('Zanzibar');
  });

  test("a summary in a person's own words stays", async () => {
    const { episodes, concept, read } = await slept('rewritten', POTTERY);
    await app.patch(`/memories/${concept.id}`, { content: 'Loves clay.' });
    await app.delete(`/memories/${episodes[2]!.id}`);
    expect((await read()).content).toBe('Loves clay.');
  });

  test('what is given an expiry is no longer quoted, or learned from', async () => {
    const { agent, episodes, read } = await slept('expiring', [
      ...POTTERY,
      'The pottery class is full.',
    ]);
    await app.patch(`/memories/${episodes[2]!.id}`, { expiresAt: '2999-01-01' });
    await agent.rebuilt();
    await agent.sleep();
    expect((await read()).content).not.toContain('Zanzibar');
    expect(await agent.unlearned()).toBe(0);
  });

  test('a large concept is found from every source, also those that it does not list', async () => {
    const texts = Array.from({ length: 130 }, (_, i) => `I went to my pottery class on day ${i}.`);
    const { agent, concept } = await slept('large', texts);
    expect(concept.sources).toHaveLength(100);
    expect(await agent.list(`sourceOf=${concept.id}`)).toHaveLength(concept.instances);
  });

  test('a source that was edited into something else no longer counts', async () => {
    const { episodes, read } = await slept('strayed', [...POTTERY, 'The pottery class is full.']);
    await app.patch(`/memories/${episodes[2]!.id}`, { content: 'Taxes are due in April.' });
    const rebuilt = await read();
    expect(rebuilt).toMatchObject({ status: 'active', instances: 3 });
    expect(rebuilt.sources).not.toContain(episodes[2]!.id);
  });

  test('too little support retires a concept, and a restore brings it back', async () => {
    const { agent, episodes, concept, read } = await slept('retired', POTTERY);
    await app.delete(`/memories/${episodes[2]!.id}`);
    const retired = await read();
    expect(retired.status).toBe('superseded');
    expect(JSON.stringify(retired)).not.toContain('Zanzibar');
    const { results } = await app.post(`${agent.path}/recall`, { query: 'pottery class' });
    expect(results).toContainEqual(expect.objectContaining({ id: episodes[0]!.id }));
    expect(results).not.toContainEqual(expect.objectContaining({ id: concept.id }));
    await app.post(`/memories/${episodes[2]!.id}/restore`);
    expect(await read()).toMatchObject({ status: 'active', content: concept.content });
    await agent.sleep();
    expect(await agent.concepts()).toMatchObject([{ id: concept.id, instances: 3 }]);
  });

  test('a label that came from deleted text is replaced', async () => {
    const { episodes, concept, read } = await slept('relabelled', [
      'My sourdough finally rose properly.',
      'The croissants came out flaky.',
      'I pulled a rye loaf from the oven.',
      'We baked baguettes.',
    ]);
    const word = concept.label!.split(/[ ,]/)[0]!.toLowerCase();
    await app.delete(`/memories/${episodes.find(({ content }) => content.includes(word))!.id}`);
    const rebuilt = await read();
    expect(rebuilt.status).toBe('active');
    expect(`${rebuilt.label} ${rebuilt.content}`.toLowerCase()).not.toContain(word);
  });
});
