import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Turn } from '@/lib/core/schemas/chat';
import { startApp, type TestApp } from '../support/app';
import { talkTo } from '../support/talking';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const citedBy = ({ recalled }: Turn) =>
  recalled.filter(({ cited }) => cited).map(({ memory }) => memory);

test('a new conversation knows what the last learned, and no old value is given as current', async () => {
  const agent = await talkTo(app);
  const told = await agent.say('I live in Berlin. I am allergic to peanuts. My dog is called Rex.');
  expect(told.effects.map(({ type }) => type)).toEqual(['learned', 'learned', 'learned']);

  const home = await agent.say('where do i live', 'second');
  expect(home).toMatchObject({
    reasoner: 'local',
    answer: expect.stringMatching(/^You live in Berlin\. \[\d+\]$/),
  });
  expect(citedBy(home)).toMatchObject([{ value: 'Berlin', uses: 1 }]);
  expect((await agent.say('Do I have any allergies?', 'second')).answer).toContain('peanuts');
  expect((await agent.say('Which foods should I avoid?', 'second')).answer).toMatch(
    /^You are allergic to peanuts/,
  );
  expect((await agent.say("What's my dog's name?", 'second')).answer).toContain('Rex');

  expect((await agent.say('I moved to Hamburg.', 'second')).effects).toMatchObject([
    { type: 'changed', memory: { value: 'Hamburg' }, others: [{ value: 'Berlin' }] },
  ]);
  expect((await agent.say('Forget my allergy.', 'second')).effects).toMatchObject([
    { type: 'forgotten' },
  ]);
  const questions = [
    'Where do I live?',
    'Do I live in Berlin?',
    'What am I allergic to?',
    'Can I eat peanuts?',
    'What do you know about me?',
  ];
  for (const question of questions)
    expect((await agent.say(question, 'third')).answer).not.toMatch(/Berlin|peanut/);
  expect((await agent.say('What is my dog called?', 'third')).answer).toContain('Rex');
});

test('tells an earlier value only when asked for the past, and as past', async () => {
  const agent = await talkTo(app);
  await agent.say('I live in Berlin.');
  await agent.say('I moved to Hamburg.');
  expect((await agent.say('Where did I live before?')).answer).toMatch(
    /no longer does:\s+> You live in Berlin.*\s+This holds now:\s+> You live in Hamburg/,
  );
});

test('says that it does not know, however often it is asked', async () => {
  const agent = await talkTo(app);
  const plants = 'tomatoes basil roses kale beans dahlias leeks mint squash figs'.split(' ');
  const cares = [
    'need full sun',
    'like damp soil',
    'are sown in April',
    'want compost',
    'attract slugs',
  ];
  const messages = plants.flatMap((plant) =>
    cares.map((care) => ({ role: 'user', content: `The ${plant} ${care}.` })),
  );
  await app.post(`${agent.path}/messages`, { user: 'mira', wait: true, messages });
  for (const conversation of ['first', 'first', 'second']) {
    const turn = await agent.say('Which tuba did I rent?', conversation);
    expect(turn.answer).toMatch(/^I don’t know\./);
    expect(citedBy(turn)).toEqual([]);
  }
});

test('answers about the right person, and quotes what gave no fact', async () => {
  const agent = await talkTo(app);
  await agent.say('My sister Mia lives in Oslo. I live in Porto.');
  await agent.say(
    'honestly the audit went sideways because *procurement* sat on it [1] <b>again</b>',
  );
  expect((await agent.say('Where does my sister live?')).answer).toMatch(
    /^Mia lives in Oslo\. \[\d+\]$/,
  );
  expect((await agent.say('Where do I live?')).answer).not.toContain('Oslo');
  const quoted = await agent.say('What happened with the audit?');
  expect(quoted.answer).toContain('\\*procurement\\* sat on it \\[1\\] \\<b\\>');
  expect(citedBy(quoted)).toHaveLength(1);
});

test("follows the user's stated preferences in a new conversation", async () => {
  const agent = await talkTo(app);
  await agent.say('Call me Mimi. I like tea. Always answer in bullet points.');
  expect((await agent.say('hello', 'second')).answer).toContain('Hello, Mimi.');
  expect((await agent.say('What do I like?', 'second')).answer).toMatch(/^- You like tea/);
});

test('asks which to forget, and takes the answer typed or clicked', async () => {
  const agent = await talkTo(app);
  await agent.say('I like tea, jazz and chess.');
  const asked = await agent.say('Forget what I like.');
  expect(asked.unsureToForget).toHaveLength(3);
  const [first, second, third] = asked.unsureToForget;
  await agent.say('the second one');
  await app.post(`/turns/${asked.id}/forget`, { memory: first!.id });
  expect(await agent.values()).toEqual([third!.value]);
  expect(
    (await app.send('POST', `/turns/${asked.id}/forget`, { memory: asked.message!.id })).status,
  ).toBe(400);
  expect((await app.get(`/memories/${second!.id}`)).status).toBe('trashed');
});

test('each thing that a turn did can be undone', async () => {
  const agent = await talkTo(app);
  const undo = (turn: Turn, body: object = { effect: 0 }) =>
    app.post(`/turns/${turn.id}/undo`, body);
  const learned = await agent.say('I live in Berlin.');
  const changed = await agent.say('I moved to Hamburg.');
  expect((await app.send('POST', `/turns/${learned.id}/undo`, { effect: 0 })).status).toBe(409);
  expect(await undo(changed)).toMatchObject({ effects: [{ undone: true }] });
  const asked = await agent.say('Where do I live?');
  expect(asked.answer).toMatch(/^You live in Berlin/);

  const [used] = citedBy(asked);
  await undo(asked, { used: used!.id });
  await undo(asked, { used: used!.id });
  expect(await app.get(`/memories/${used!.id}`)).toMatchObject({ uses: 0, strength: 1 });

  await undo(await agent.say('Forget where I live.'));
  expect(await agent.values()).toEqual(['Berlin']);
  await undo(learned);
  expect((await agent.say('Where do I live?')).answer).not.toMatch(/Berlin|Hamburg/);
});

test('keeps conversations, each for its own user', async () => {
  const agent = await talkTo(app);
  await agent.say('I live in Porto.');
  const { conversation } = await app.post(`${agent.path}/chat`, { user: 'mira', message: 'hello' });
  const turn = await agent.say('Where do I live?', conversation, { compare: true });
  expect(turn.withoutMemory).toMatch(/^I don’t know/);
  expect((await app.get(`${agent.path}/chats?user=mira`)).items).toMatchObject([
    { id: conversation, title: 'hello', turns: 2 },
    { id: 'first', turns: 1 },
  ]);
  expect(
    (await app.get(`${agent.path}/turns?user=mira&conversation=${conversation}`)).items[0],
  ).toEqual(turn);

  const other = app.as(
    (await app.post('/keys', { name: 'k', role: 'curator', agent: agent.id, user: 'mira2' })).key,
  );
  expect(
    (await other.post(`${agent.path}/chat`, { message: 'Where do I live?' })).recalled,
  ).toEqual([]);
  expect((await other.get(`${agent.path}/turns?conversation=first`)).total).toBe(0);
  expect((await other.send('POST', `/turns/${turn.id}/undo`, { effect: 0 })).status).toBe(404);
});

test('an answer says which of its facts disagree, when not all do', async () => {
  const agent = await talkTo(app);
  await agent.tell('I work as a curator. I work at a gallery. I work at the Harbour Museum.');
  const { answer } = await app.post(`${agent.path}/reflect`, {
    user: 'mira',
    question: 'Where do I work?',
  });
  expect(answer).toContain('curator');
  expect(answer).toMatch(/Memories \[\d\] and \[\d\] disagree/);
});

test('reflects with citations on what it knows and where it is unsure, and changes nothing', async () => {
  const agent = await talkTo(app);
  await agent.tell('I am vegetarian. I live in Berlin. I live in Paris.');
  const reflect = (question?: string) =>
    app.post(`${agent.path}/reflect`, { user: 'mira', question });
  const known = await reflect();
  expect(known.answer).toContain('vegetarian');
  expect(known.citations).toHaveLength(3);
  expect(known.answer.match(/^.*Review.*$/gm).sort()).toEqual([
    expect.stringContaining('Berlin'),
    expect.stringContaining('Paris'),
  ]);
  expect((await reflect('Where do I live?')).answer).toContain('These disagree');
  const unsure = await reflect('Where are you unsure?');
  expect(unsure.answer).toContain('Review');
  expect(unsure.citations.map((c: { memory: { value: string } }) => c.memory.value)).toEqual([
    'Berlin',
    'Paris',
  ]);
  expect((await agent.facts()).map(({ uses }) => uses)).toEqual([0, 0, 0]);
});

test('does not answer a question about the user from what the agent knows of others', async () => {
  const agent = await talkTo(app);
  const share = (content: string) => app.post(`${agent.path}/memories`, { kind: 'fact', content });
  await share('Name: Jonas\nNote: Allergic to shellfish');
  await share('Name: Mira\nLocker: 12');
  await share('Printing: send the file to the front desk');
  expect((await agent.say('What am I allergic to?')).answer).toMatch(/^I don’t know/);
  expect((await agent.say('Who is allergic to shellfish?')).answer).toMatch(/^Name: Jonas/);
  expect((await agent.say('Which is my locker?')).answer).toMatch(/^Name: Mira/);
  expect((await agent.say('How do I print?')).answer).toMatch(/^Printing/);
  await agent.say('I am allergic to peanuts.');
  expect((await agent.say('What am I allergic to?')).answer).toMatch(
    /^You are allergic to peanuts\. \[\d+\]$/,
  );
});

test('a correction replaces the one fact of its kind', async () => {
  const agent = await talkTo(app);
  await agent.say('My dog is called Biscuit.');
  await agent.say('What is my dog called?');
  await agent.say('Actually, my dog is called Waffle.');
  expect(await agent.values()).toEqual(['Waffle']);
  expect((await agent.say('What is my dog called?')).answer).not.toContain('Biscuit');
});

test('answers "when" with a time, or says that it is unsure', async () => {
  const agent = await talkTo(app);
  await agent.say('I signed up for a marathon.');
  expect((await agent.say('When is the marathon?')).answer).toMatch(/^I don’t know for sure/);
  await agent.say('Ten more weeks of training until the marathon.');
  expect((await agent.say('When is the marathon?')).answer).toMatch(/^On .*\s+> Ten more weeks/);
});

test('a turn reports every message that it forgot along with a fact', async () => {
  const agent = await talkTo(app);
  const said = ['I am allergic to walnuts.', 'Can I eat walnut cake?', 'Forget my allergy.'];
  await agent.say(said[0]!);
  await agent.say(said[1]!);
  const [forgotten] = (await agent.say(said[2]!)).effects;
  expect(forgotten!.others.map(({ content }) => content).sort()).toEqual(said.toSorted());
});
