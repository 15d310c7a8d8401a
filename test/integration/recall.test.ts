import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const remember = (agent: string, content: string, fields = {}) =>
  app.post(`/agents/${agent}/memories`, { content, ...fields });
const ask = (agent: string, query: string, fields = {}) =>
  app.post(`/agents/${agent}/recall`, { query, ...fields });
const contents = (recall: { results: { content: string }[] }) =>
  recall.results.map(({ content }) => content);
const say = async (agent: string, messages: object[], fields = {}) =>
  (
    await app.post(`/agents/${agent}/messages`, {
      messages: messages.map((message) => ({ role: 'user', ...message })),
      ...fields,
    })
  ).episodes;

describe('by meaning', () => {
  it.each([
    ['I ride a tandem to the office.', 'How do I commute?'],
    ['My daughter is allergic to peanuts.', 'Which foods must the child avoid?'],
    ['The puppy chewed my slippers.', 'dog'],
    ['We adopted a kitten in spring.', 'Do they own any pets?'],
  ])('finds "%s" as the only memory, by "%s"', async (content, query) => {
    const agent = `single-${content.length}`;
    await remember(agent, content);
    expect(contents(await ask(agent, query))).toEqual([content]);
  });

  it('returns nothing for a query that is off topic', async () => {
    const plants = 'tomatoes roses leeks dahlias beans tulips onions ferns carrots lilies'.split(
      ' ',
    );
    const cares = ['need water twice a week', 'grow best in full sun', 'are sown in April'];
    for (const plant of plants) {
      for (const care of [...cares, 'like compost', 'suffer from slugs']) {
        await remember('garden', `My ${plant} ${care}.`);
      }
    }
    for (const query of ['Which tuba did I rent?', 'What is my passport number?', 'quantum spin']) {
      expect(await ask('garden', query)).toMatchObject({ results: [], context: '' });
    }
    expect(contents(await ask('garden', 'What pests trouble the roses?'))[0]).toBe(
      'My roses suffer from slugs.',
    );
  });

  it('puts what is asked for above what has been used 500 times', async () => {
    const canteen = await remember('hours', 'The canteen is open from 11 to 14.');
    await remember('hours', 'The archive is open from 9 to 17.');
    await app.ctx.db.memory.update({
      where: { id: canteen.id },
      data: { uses: 500, strength: 51, lastUsedAt: new Date() },
    });
    expect(contents(await ask('hours', 'When is the archive open?'))[0]).toMatch(/archive/);
    expect(contents(await ask('hours', 'opening hours', { ranking: 'habit' }))[0]).toMatch(
      /canteen/,
    );
  });

  it('gives the matching passage of a long memory, and quotes only that', async () => {
    const filler = 'The committee reviewed the minutes and approved them. '.repeat(100);
    await remember('long', `${filler}The spare key hangs behind the boiler. ${filler}`, {
      kind: 'note',
    });
    const { results, context } = await ask('long', 'Where is the spare key?');
    expect(results[0].passage).toContain('behind the boiler');
    expect(context).toContain('behind the boiler');
    expect(context.length).toBeLessThan(1_200);
  });
});

describe('cues', () => {
  it('favours the speaker and the date that the query names', async () => {
    for (const [speaker, at, content] of [
      ['Ines Prado', '2024-03-04', 'I baked a plum cake.'],
      ['Ines Prado', '2024-07-20', 'I baked a fig tart.'],
      ['Will', '2024-03-04', 'I baked an onion pie.'],
    ] as const) {
      await say('bakers', [{ speaker, at, content }], { conversation: content });
    }
    const first = async (query: string) => contents(await ask('bakers', query))[0];
    expect(await first('What did Ines bake in July 2024?')).toMatch(/fig/);
    expect(await first('What did Ines bake on 4 March?')).toMatch(/plum/);
    expect(await first('What did Will bake?')).toMatch(/onion/);
    expect(await first('Which tuba did Ines rent?')).toBeUndefined();
    expect((await app.get('/agents/bakers/memories?q=ines')).total).toBe(2);
    const { explanation } = await ask('bakers', 'Did Ines bake in July 2024?', { explain: true });
    expect(explanation).toMatchObject({ people: ['ines'], dates: ['July 2024'] });
  });

  it('favours what is strong in the perspective that is named', async () => {
    const perspectives = [
      { name: 'Cost', description: 'prices, money and budgets' },
      { name: 'Delivery', description: 'shipping times and delays' },
    ];
    await app.put('/agents/buyer', { perspectives });
    await remember('buyer', 'Norvik charges a high price, over our budget.');
    await remember('buyer', 'Norvik ships late, with long delays.');
    const first = async (perspective: string) =>
      contents(await ask('buyer', 'Norvik', { perspective }))[0];
    expect(await first('Cost')).toMatch(/price/);
    expect(await first('delivery')).toMatch(/late/);
    const refused = await app.send('POST', '/agents/buyer/recall', {
      query: 'x',
      perspective: 'Fun',
    });
    expect(refused.status).toBe(400);
  });
});

describe('the fast path', () => {
  it('gives what the slow path gave, until a write', async () => {
    await remember('paths', 'The ferry leaves at six.');
    await remember('paths', 'The ferry takes bicycles.');
    const fields = { dryRun: true, ranking: { relevance: 1, strength: 0, recency: 0 } };
    const slow = await ask('paths', 'ferry times', fields);
    expect(slow.path).toBe('slow');
    expect(await ask('paths', 'ferry times', fields)).toEqual({ ...slow, path: 'fast' });
    await remember('paths', 'The last ferry returns at ten.');
    const next = await ask('paths', 'ferry times', fields);
    expect([next.path, next.results.length]).toEqual(['slow', 3]);
  });

  it('is ready for the message that was just stored', async () => {
    await remember('ahead', 'The gate code is 4471.', { user: 'ola' });
    const embedQuery = vi.spyOn(app.ctx.embedder, 'embedQuery');
    await say('ahead', [{ content: 'What was the gate code?' }], { user: 'ola' });
    await vi.waitFor(() => expect(embedQuery).toHaveBeenCalledWith('What was the gate code?'));
    const recall = await ask('ahead', 'What was the gate code?', { user: 'ola' });
    expect(contents(recall)).toContain('The gate code is 4471.');
    expect(embedQuery).toHaveBeenCalledTimes(1);
    embedQuery.mockRestore();
  });
});

it('lists by meaning, without the neighbours of what matches', async () => {
  await say('browse', [
    { content: 'Good morning.' },
    { content: 'The puppy chewed my slippers.' },
    { content: 'Invoices are due on Friday.' },
  ]);
  const { items } = await app.get('/agents/browse/memories?q=dog');
  expect(contents({ results: items })).toEqual(['The puppy chewed my slippers.']);
});
