import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { talkTo } from '../support/talking';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER, worker: true });
});
afterAll(() => app.stop());

const on = (day: number) => ({ at: `2026-03-${String(day).padStart(2, '0')}T10:00:00Z` });

describe('drawing facts', () => {
  test('a job draws them, and none from a system prompt or small talk', async () => {
    const agent = await talkTo(app);
    const { episodes, job } = await app.post(`${agent.path}/messages`, {
      messages: [
        { role: 'system', content: 'You work at a warehouse. Your name is Otto.' },
        { role: 'user', content: 'ping' },
        { role: 'user', content: 'Our forklifts charge in bay 6.' },
      ],
    });
    expect(job).toEqual(expect.any(String));
    await expect
      .poll(agent.extraction, { timeout: 30_000 })
      .toMatchObject({ pending: 0, local: 2 });
    expect(await agent.facts()).toMatchObject([
      { content: expect.stringContaining('bay 6'), sources: [episodes[2].id], reasoner: 'local' },
    ]);
  });

  test('"I" is the speaker, else the user', async () => {
    const agent = await talkTo(app);
    await agent.tell('I live in Porto.');
    await agent.tell('I live in Ghent.', { speaker: 'Joris' });
    expect(await agent.facts()).toMatchObject([
      { subject: 'mira', value: 'Porto', content: 'Mira lives in Porto.' },
      { subject: 'Joris', value: 'Ghent' },
    ]);
  });

  test("an assistant's echo adds neither a fact nor a source", async () => {
    const agent = await talkTo(app);
    await agent.tell('Our forklifts charge in bay 6.');
    const messages = Array.from({ length: 20 }, (_, i) => ({
      role: 'assistant',
      content: 'The forklifts charge in bay 6.',
      speaker: i % 2 ? 'Otto' : undefined,
    }));
    await app.post(`${agent.path}/messages`, { user: 'mira', wait: true, messages });
    expect((await agent.facts('all')).map(({ sources }) => sources.length)).toEqual([1]);
  });

  test('20 callers who say it at once get one fact', async () => {
    const agent = await talkTo(app);
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => agent.tell('I live in Porto.')),
    );
    const [fact, ...more] = await agent.facts('all');
    expect(more).toEqual([]);
    expect(fact!.sources).toHaveLength(20);
    expect(new Set(replies.map(({ facts }) => facts[0].id))).toEqual(new Set([fact!.id]));
  });

  test('what differs in a number, a name or a sign stays apart, also after a sleep', async () => {
    const agent = await talkTo(app);
    const told = [
      'Shelf 3 holds 40 kg.',
      'Shelf 8 holds 40 kg.',
      'Pump P-21 runs at 3 bar.',
      'Pump P-22 runs at 3 bar.',
      'I use C#.',
      'I use C++.',
    ];
    for (const content of told) await agent.tell(content);
    await app.post(`${agent.path}/sleeps`, { wait: true });
    expect(await agent.facts()).toHaveLength(told.length);
  });

  test("dates resolve against the message's own time and offset", async () => {
    const agent = await talkTo(app);
    await agent.tell('The roof was patched yesterday.', { at: '2024-03-01T09:00:00Z' });
    await agent.tell('The roof was patched today.', { at: '2025-12-31T21:30-08:00' });
    const days = (await agent.facts()).map(({ validFrom }) => validFrom?.slice(0, 10));
    expect(days).toEqual(['2024-02-29', '2025-12-31']);
  });

  test('nothing is learned about a user who has it switched off, who can still have things forgotten', async () => {
    const agent = await talkTo(app);
    await agent.tell('I am allergic to sesame.');
    await app.put(`${agent.path}/users/mira`, { learning: false });
    expect(await agent.tell('I live in Porto.')).toMatchObject({ facts: [] });
    await agent.tell('Forget my sesame allergy.');
    await app.put(`${agent.path}/users/mira`, { learning: true });
    expect(await agent.facts()).toEqual([]);
    expect(await agent.extraction()).toEqual({ pending: 0, failed: 0, local: 1, model: 0 });
  });
});

describe('keeping them current', () => {
  test('a denial is a change, and never support', async () => {
    const agent = await talkTo(app);
    await agent.tell('The ferry takes bicycles.');
    await agent.tell('The ferry does not take bicycles.');
    expect(await agent.facts('all')).toMatchObject([
      { value: 'bicycles', status: 'superseded', sources: { length: 1 } },
      { value: 'not bicycles', status: 'active', sources: { length: 1 } },
    ]);
  });

  test('the last value said is current, in whatever order they are read', async () => {
    const halls = ['A', 'B', 'C'].map((hall, i) => ({ hall, ...on(i + 1) }));
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(halls, { minLength: 3 }), async (order) => {
        const agent = await talkTo(app);
        for (const { hall, at } of order)
          await agent.tell(`The choir meets in hall ${hall}.`, { at });
        const [a, b, c] = await agent.facts('all');
        const ms = (time?: string | null) => (time ? Date.parse(time) : null);
        expect(
          [a, b, c].map((f) => [f!.value, f!.status, f!.supersededBy, ms(f!.validTo)]),
        ).toEqual([
          ['hall A', 'superseded', b!.id, ms(on(2).at)],
          ['hall B', 'superseded', c!.id, ms(on(3).at)],
          ['hall C', 'active', undefined, null],
        ]);
        const then = await agent.recall('Where does the choir meet?', {
          kinds: ['fact'],
          asOf: '2026-03-02T12:00Z',
        });
        expect(then.results).toMatchObject([{ id: b!.id }]);
      }),
      { seed: 4, numRuns: 12 },
    );
  });

  test('an old value that is said again is current again, and its messages are outdated meanwhile', async () => {
    const agent = await talkTo(app);
    await agent.tell('I live in Berlin.', on(1));
    await agent.tell('I moved to Hamburg.', on(2));
    const { results } = await agent.recall('Where do I live?');
    expect(results[0]).toMatchObject({ kind: 'fact', value: 'Hamburg' });
    expect(results.find((r: { content: string }) => r.content.includes('Berlin'))).toMatchObject({
      outdated: true,
    });
    await agent.tell('I live in Berlin.', on(3));
    expect(await agent.values()).toEqual(['Berlin']);
    expect(await agent.values('superseded')).toEqual(['Berlin', 'Hamburg']);
  });

  test.each([
    ['in order', [0, 1]],
    ['the other way round', [1, 0]],
  ])('a retraction ends one of several values, read %s', async (_, order) => {
    const agent = await talkTo(app);
    const told = ['I use Magnet and Shram.', 'I stopped using Magnet.'];
    for (const i of order) await agent.tell(told[i]!, on(i + 1));
    expect(await agent.values()).toEqual(['Shram']);
    expect(await agent.values('superseded')).toEqual(['Magnet']);
  });

  test("a message replaces a caller's sentence, and a caller's new value replaces the old", async () => {
    const agent = await talkTo(app);
    const add = (fields: object) => app.post(`${agent.path}/memories`, { user: 'mira', ...fields });
    await add({ content: 'Mira lives in Berlin.' });
    await agent.tell('I moved to Hamburg.');
    expect(await agent.values()).toEqual(['Hamburg']);
    await add({
      content: 'Her home is Bonn.',
      subject: 'Mira',
      attribute: 'lives in',
      value: 'Bonn',
    });
    expect(await agent.values()).toEqual(['Bonn']);
  });

  test('an old value that a loader sends again stays old', async () => {
    const agent = await talkTo(app);
    for (const [value, day] of [
      ['Lisbon', 1],
      ['Porto', 2],
      ['Lisbon', 1],
    ] as const) {
      await app.post(`${agent.path}/memories`, {
        content: `Ada lives in ${value}.`,
        subject: 'Ada',
        attribute: 'lives in',
        value,
        ...on(day),
      });
    }
    expect(await agent.facts('all')).toMatchObject([{ status: 'superseded' }, { value: 'Porto' }]);
  });

  test('saying one side of a conflict again settles it', async () => {
    const agent = await talkTo(app);
    await agent.tell('I live in Berlin. I live in Paris.');
    await agent.tell('I live in Paris.');
    expect(await agent.values()).toEqual(['Paris']);
    expect(await app.get(`${agent.path}/reviews`)).toMatchObject({ total: 0 });
  });

  test("callers' plain sentences never replace each other", async () => {
    const agent = await talkTo(app);
    for (const day of ['Monday', 'Friday'])
      await app.post(`${agent.path}/memories`, { content: `The meeting is on ${day}.` });
    expect(await agent.facts()).toHaveLength(2);
  });
});

describe("a person's correction", () => {
  test('stands when the same history is loaded again, and yields to a new message', async () => {
    const agent = await talkTo(app);
    const history = async () => {
      await agent.tell('I live in Berlin.', on(1));
      await agent.tell('I like rhubarb.', on(2));
    };
    await history();
    const [home, rhubarb] = await agent.facts();
    expect(
      await app.patch(`/memories/${home!.id}`, { content: 'Mira lives in Bonn.' }),
    ).toMatchObject({ value: 'Bonn' });
    await app.delete(`/memories/${rhubarb!.id}`);
    await history();
    expect(await agent.values()).toEqual(['Bonn']);
    const { results } = await agent.recall('Do I live in Berlin?', { kinds: ['episode'] });
    const berlin = results.filter((r: { content: string }) => r.content.includes('Berlin'));
    expect(berlin).toMatchObject([{ outdated: true }, { outdated: true }]);

    await agent.tell('I like rhubarb.');
    expect(await agent.values()).toEqual(['Bonn', 'rhubarb']);
  });

  test('of a message has its facts drawn again', async () => {
    const agent = await talkTo(app);
    await agent.tell('I live in Berlin.', on(1));
    const { episodes } = await agent.tell('I moved to Hamburg.', on(2));
    await app.patch(`/memories/${episodes[0].id}`, { content: 'I like Hamburg.' });
    await expect.poll(agent.extraction, { timeout: 30_000 }).toMatchObject({ pending: 0 });
    expect((await agent.facts()).map(({ content }) => content)).toEqual([
      'Mira lives in Berlin.',
      'Mira likes Hamburg.',
    ]);
  });
});

describe('"forget"', () => {
  test('of something unknown deletes nothing and stores no fact', async () => {
    const agent = await talkTo(app);
    await agent.tell('The canoe is in the boathouse.');
    const reply = await agent.tell('Forget where the kayak is.');
    expect(reply).toMatchObject({ facts: [], forgotten: [], unsureToForget: [] });
    expect(await agent.facts('all')).toMatchObject([{ status: 'active' }]);
  });

  test('trashes the fact, its earlier values, their messages and the echo, and no other fact', async () => {
    const agent = await talkTo(app);
    const messages = [
      { role: 'user', content: 'I live in Berlin.' },
      { role: 'user', content: 'My sister Mia lives in Oslo.' },
      { role: 'user', content: 'I moved to Hamburg and I have a cat.' },
      { role: 'assistant', content: 'Hamburg it is.' },
      { role: 'user', content: 'Please forget where I live.' },
    ];
    const reply = await app.post(`${agent.path}/messages`, { user: 'mira', wait: true, messages });
    expect(reply.forgotten).toMatchObject([{ value: 'Hamburg' }]);
    expect(await agent.values()).toEqual(['Mia', 'Oslo', expect.stringContaining('cat')]);
    expect((await agent.recall('Do I live in Berlin or Hamburg?')).context).not.toMatch(
      /Berlin|Hamburg/,
    );
  });

  test.each([
    ['I am vegetarian.', "Forget that I'm vegan."],
    ['I like jazz.', 'Forget everything that you know about me.'],
  ])('after %j, %j only asks', async (told, request) => {
    const agent = await talkTo(app);
    await agent.tell(told);
    expect(await agent.tell(request)).toMatchObject({
      forgotten: [],
      unsureToForget: { length: 1 },
    });
  });

  test('takes an earlier value that it names, and everything about someone', async () => {
    const agent = await talkTo(app);
    for (const told of ['I live in Lisbon.', 'I moved to Porto.', 'My sister Mia lives in Oslo.'])
      await agent.tell(told);
    await agent.tell('Forget Lisbon.');
    await agent.tell('Forget everything about Mia.');
    expect(await agent.values('trashed')).toEqual(['Lisbon', 'Mia', 'Oslo']);
    expect(await agent.values()).toEqual(['Porto']);
  });

  test('reaches what another conversation said just before', async () => {
    const agent = await talkTo(app);
    await app.stopWorker();
    for (const [conversation, content] of [
      ['a', 'hi'],
      ['b', 'I live in Porto.'],
      ['a', 'Forget where I live.'],
    ]) {
      await app.post(`${agent.path}/messages`, {
        user: 'mira',
        conversation,
        messages: [{ role: 'user', content }],
      });
    }
    await app.startWorker();
    await expect.poll(agent.extraction, { timeout: 30_000 }).toMatchObject({ pending: 0 });
    expect(await agent.facts('all')).toMatchObject([{ status: 'trashed' }]);
  });

  test('is taken back as history, once a new value has come', async () => {
    const agent = await talkTo(app);
    await agent.tell('I live in Porto.');
    const { forgotten } = await agent.tell('Forget where I live.');
    await agent.tell('I live in Oslo.');
    expect(await app.post(`/memories/${forgotten[0].id}/restore`)).toMatchObject({
      status: 'superseded',
    });
    expect(await agent.values()).toEqual(['Oslo']);
  });

  test('takes other messages that repeat the value as that, and leaves the rest', async () => {
    const agent = await talkTo(app);
    for (const told of [
      'My PIN is 9021.',
      'Is my PIN 9021?',
      'Is bus 9021 late?',
      'Forget my PIN.',
    ])
      await agent.tell(told);
    const { items } = await app.get(`${agent.path}/memories`);
    expect(items).toMatchObject([{ content: 'Is bus 9021 late?' }]);
  });

  test('asks when more than one could be meant', async () => {
    const agent = await talkTo(app);
    await agent.tell('I like tea and jazz.');
    expect(await agent.tell('Forget what I like.')).toMatchObject({
      forgotten: [],
      unsureToForget: { length: 2 },
    });
    expect(await agent.values()).toEqual(['tea', 'jazz']);
  });

  test('in an old history does not silence what was said after it', async () => {
    const agent = await talkTo(app);
    await agent.tell('I like jazz.', on(1));
    await agent.tell('Forget that I like jazz.', on(2));
    await agent.tell('I like jazz.', on(3));
    expect(await agent.values()).toEqual(['jazz']);
  });
});
