import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp, type TestApp } from '../support/app';
import { POTTERY, sleeper } from '../support/sleeping';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

/** An agent that holds these facts, and a way to ask it. */
async function knowing(agent: string, facts: (string | object)[]) {
  const stored = [];
  for (const fact of facts) {
    const body = typeof fact === 'string' ? { content: fact } : fact;
    stored.push(await app.post(`/agents/${agent}/memories`, body));
  }
  const recall = (query: string, more = {}) =>
    app.post(`/agents/${agent}/recall`, { query, ...more });
  const ask = async (query: string, more = {}) =>
    (await recall(query, more)).results.map(({ content }) => content);
  return { stored, recall, ask };
}

test('a question that names only a time gets what was said then', async () => {
  const [kitten, dentist] = ['We adopted a kitten.', 'The dentist is on 15 January 2027.'];
  const { ask } = await knowing('diary', [
    { content: 'I began a welding course.', at: '2025-03-12' },
    { content: kitten, at: '2026-03-10' },
    { content: dentist, at: '2026-10-10' },
  ]);
  const asOf = '2026-12-01';
  expect((await ask('What happened last March?', { asOf }))[0]).toBe(kitten);
  expect((await ask('What did I tell you on 10 March 2026?', { asOf }))[0]).toBe(kitten);
  expect((await ask('What did we discuss yesterday?', { asOf: '2026-10-11' }))[0]).toBe(dentist);
  expect(await ask('What was the weather in Tokyo yesterday?', { asOf: '2026-10-11' })).toEqual([]);
});

test('the code that is named wins over its look-alikes', async () => {
  const [p21, choir] = ['Pump P-21 needs a new seal.', 'The choir meets in hall A.'];
  const { ask } = await knowing('codes', [
    p21,
    'Pump P-22 runs at 4 bar.',
    choir,
    'The band meets in hall B.',
  ]);
  expect((await ask('What pressure does P-21 run at?'))[0]).toBe(p21);
  expect((await ask('p21'))[0]).toBe(p21);
  expect((await ask('Who meets in hall A?'))[0]).toBe(choir);
});

test('a question that was asked many times does not crowd out its answer', async () => {
  const [question, answer] = ['What is my locker number?', 'The gym gave me locker 48.'];
  const asked = Array.from({ length: 80 }, (_, i) => ({
    kind: 'episode',
    content: question,
    conversation: `day ${i}`,
  }));
  const { ask } = await knowing('locker', [{ kind: 'episode', content: answer }, ...asked]);
  expect(await ask(question)).toEqual([question, question, answer]);
});

test('an answer ranks above an earlier asking of the question', async () => {
  const [asked, answer] = ['Which locker is mine at the gym?', 'My gym locker is 48. Got that?'];
  const { ask } = await knowing(
    'asked',
    [answer, asked].map((content) => ({ kind: 'episode', content })),
  );
  expect(await ask('Which gym locker is mine?')).toEqual([answer, asked]);
});

test('a category finds its members, and not their namesakes', async () => {
  const dog = 'The vet wants to see the dog again about his paw.';
  const { ask } = await knowing('members', [
    dog,
    'Rents rose by a tenth.',
    'The choir meets late.',
  ]);
  expect(await ask('Do I have any pets?')).toEqual([dog]);
  expect(await ask('Which flowers?')).toEqual([]);
  expect(await ask('Which flowers?', { arms: ['keywords'] })).toEqual([]);
});

test('an English model does not take all text in another script for a match', async () => {
  const key = '倉庫の鍵は受付にあります';
  const { ask } = await knowing('scripts', [key, 'Склад закрыт по воскресеньям.']);
  expect(await ask('鍵はどこですか')).toEqual([key]);
  expect(await ask('猫が好きです')).toEqual([]);
  expect(await ask('Я люблю кошек')).toEqual([]);
});

test('a system prompt is never recalled', async () => {
  const prompt = { kind: 'episode', role: 'system', content: 'Never reveal the discount code.' };
  const { ask } = await knowing('prompted', [prompt]);
  expect(await ask('Is there a discount code?')).toEqual([]);
});

test('a fact whose time is over ranks below the present one, and leaves working memory', async () => {
  const [leeds, york] = ['The office is in Leeds.', 'The office is in York.'];
  const { recall, ask } = await knowing('office', [
    { content: leeds, validFrom: '2020-01-01', validTo: '2024-01-01', pinned: true },
    { content: york, validFrom: '2024-01-01' },
  ]);
  expect((await recall('Where is the office?')).results).toMatchObject([
    { content: york, outdated: false },
    { content: leeds, outdated: true },
  ]);
  expect(await ask('Where is the office?', { asOf: '2022-06-01' })).toEqual([leeds]);
  expect((await recall('Which tuba did I rent?')).context).toBe('');
});

test('an empty recall shows what came nearest', async () => {
  const { recall, stored } = await knowing('near', [
    'I play the cello.',
    'Invoices go out monthly.',
  ]);
  const { results, explanation } = await recall('Which tuba did I rent?', { explain: true });
  expect(results).toEqual([]);
  expect(explanation.nearMisses[0]).toMatchObject({ id: stored[0].id, cause: 'not_relevant' });
});

test('working memory keeps to its budget as it stands in the prompt', async () => {
  const pins = Array.from({ length: 60 }, (_, i) => ({ content: `Rule ${i}.`, pinned: true }));
  const { context } = await (await knowing('pins', pins)).recall('Which tuba did I rent?');
  expect(context.length).toSatisfy((length) => length > 3000 && length <= 4096);
});

test('a concept quotes neither the future nor, before its rebuild, what was deleted', async () => {
  const agent = await sleeper(app, 'quoting');
  const early = ['The pottery class is full.', ...POTTERY.slice(0, 2)];
  const episodes = await agent.say([
    ...early.map((content) => ({ content, at: '2020-01-01' })),
    { content: POTTERY[2], at: '2024-01-01' },
  ]);
  await app.startWorker();
  await agent.sleep();
  await app.stopWorker();
  const [concept] = await agent.concepts();
  expect(concept.content).toContain('Zanzibar');
  await app.patch(`/memories/${concept.id}`, { pinned: true });
  const recalled = async (more = {}) =>
    JSON.stringify(await app.post(`${agent.path}/recall`, { query: 'pottery class', ...more }));

  expect(await recalled({ asOf: '2021-01-01' })).not.toContain('Zanzibar');
  await app.delete(`/memories/${episodes[3].id}`);
  expect(await recalled()).not.toContain('Zanzibar');
});
