import { EventSourceParserStream } from 'eventsource-parser/stream';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { ChatEvent } from '@/lib/core/schemas/chat';
import type { AnswerInput } from '@/lib/reasoning/model/answer-prompt';
import type { ExtractionInput } from '@/lib/reasoning/model/extraction/format';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { startScriptedModel, type ModelReply, type ScriptedModel } from '../support/scripted-model';
import { talkTo } from '../support/talking';

let model: ScriptedModel<AnswerInput | ExtractionInput>;
let app: TestApp;
beforeAll(async () => {
  model = await startScriptedModel();
  app = await startApp({ env: { ...NO_EMBEDDER, ...model.env } });
});
afterAll(async () => {
  await app.stop();
  await model.close();
});
beforeEach(() => app.put('/model/budget', { dailyCalls: 10_000, dailyTokens: 1e9 }));

/** Extraction that understands "… live in X" and "Forget …", and answers by `answer`. */
function script(answer: (data: AnswerInput) => ModelReply) {
  model.script = (data) => {
    if (!('messages' in data)) return answer(data);
    const { id: message, text } = data.messages[0]!;
    const value = /live in (\w+)\./.exec(text)?.[1];
    const home = {
      ...{ type: 'assertion', message, subject: 'Mira', attribute: 'lives in', value },
      ...{ content: `Mira lives in ${value}.`, negated: false, oneValued: true, important: true },
      ...{ validFrom: null, validTo: null, contradicts: [] },
    };
    const forgetting = { type: 'forgetting', message, about: text.slice(7), facts: [] };
    return { answer: { claims: value ? [home] : text.startsWith('Forget') ? [forgetting] : [] } };
  };
}

function citeHome({ memories }: AnswerInput): ModelReply {
  const home = memories.find(({ kind, outdated }) => kind === 'fact' && !outdated);
  return { stream: home ? ['So: ', home.text, ` [${home.number}][99]`] : ['No idea.'] };
}

function open(path: string, body: object) {
  return app.request(`/api/v1${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({ user: 'mira', stream: true, ...body }),
  });
}

async function* eventsOf(response: Response) {
  const stream = response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of stream) yield JSON.parse(data) as ChatEvent;
}

async function streamed(path: string, body: object) {
  const events: ChatEvent[] = [];
  for await (const event of eventsOf(await open(path, body))) events.push(event);
  return events;
}

test('streams what memory did, the answer with and without it, and the stored turn', async () => {
  const agent = await talkTo(app);
  script(citeHome);
  await agent.tell('I live in Porto.');
  const events = await streamed(`${agent.path}/chat`, {
    message: 'Where do I live?',
    compare: true,
  });
  expect(events.map(({ type }) => type)).toEqual([
    'start',
    'answer',
    'answer',
    'answer',
    'withoutMemory',
    'done',
  ]);
  expect(events.at(-1)).toMatchObject({
    reply: {
      reasoner: 'model',
      answer: expect.stringContaining('Porto'),
      withoutMemory: 'No idea.',
      notices: [],
    },
  });
  expect(await agent.facts()).toMatchObject([{ uses: 1 }]);
  const refused = await open(`${agent.path}/chat`, { message: ' ' });
  expect([refused.status, (await refused.json()).error.code]).toEqual([400, 'invalid_request']);
});

test("the model's own answers are outdated and forgotten with what they told", async () => {
  const agent = await talkTo(app);
  script(citeHome);
  await agent.say('I live in Berlin.');
  await agent.say('Where do I live?');
  await agent.say('Now I live in Hamburg.');
  await agent.say('Do I live near Berlin?');
  const shown = (model.requests.at(-1)!.data as AnswerInput).memories;
  const stale = shown.filter(({ text }) => /lives? in Berlin/.test(text));
  expect(stale.length).toBeGreaterThan(2);
  expect(stale.filter(({ outdated }) => !outdated)).toEqual([]);

  await agent.say('Forget where I live');
  await agent.say('Where do I live?');
  expect(JSON.stringify(model.requests.at(-1)!.data)).not.toMatch(/in Berlin|Hamburg/);
});

test('a failing model is said to have failed, local reasoning steps in, and a retry stores once', async () => {
  const agent = await talkTo(app);
  script(citeHome);
  await agent.say('I live in Berlin.');
  model.script = (data) =>
    'messages' in data ? { status: 500 } : { stream: ['Half an'], cut: 'ends' };
  const events = await streamed(`${agent.path}/chat`, {
    message: 'I live in Hamburg. Where do I live?',
  });
  expect(events.slice(0, 3).map(({ type }) => type)).toEqual(['start', 'answer', 'start']);
  const { reply: turn } = events.at(-1) as Extract<ChatEvent, { type: 'done' }>;
  expect(turn).toMatchObject({
    reasoner: 'local',
    notices: [{ type: 'learning_failed' }, { type: 'answer_failed' }],
  });
  expect(turn.answer).not.toMatch(/Berlin|Half/);
  expect(await agent.extraction()).toMatchObject({ failed: 1 });

  script(citeHome);
  const retried = await app.post(`/turns/${turn.id}/retry`, {});
  expect(retried).toMatchObject({
    id: turn.id,
    reasoner: 'model',
    notices: [],
    effects: [{ type: 'changed' }],
  });
  expect(await agent.values('all')).toEqual(['Berlin', 'Hamburg']);
  expect((await app.send('POST', `/turns/${turn.id}/retry`, {})).status).toBe(409);
});

test('at the budget it answers locally, says so, and queues the message', async () => {
  const agent = await talkTo(app);
  script(citeHome);
  await agent.say('I live in Porto.');
  await app.put('/model/budget', { dailyCalls: 1, dailyTokens: 1e9 });
  const calls = model.requests.length;
  expect(await agent.say('Where do I live?')).toMatchObject({
    reasoner: 'local',
    answer: expect.stringContaining('You live in Porto'),
    notices: [{ type: 'budget' }],
  });
  expect(model.requests).toHaveLength(calls);
  expect(await agent.extraction()).toMatchObject({ pending: 1, failed: 0 });
});

test('an answer that nobody listens to any more is stopped, and kept as far as it came', async () => {
  const agent = await talkTo(app);
  script(() => ({ stream: ['Once upon'], cut: 'hangs' }));
  const response = await open(`${agent.path}/chat`, { conversation: 'tale', message: 'A story?' });
  for await (const event of eventsOf(response)) if (event.type === 'answer') break;
  const turns = async () =>
    (await app.get(`${agent.path}/turns?user=mira&conversation=tale`)).items;
  await expect
    .poll(turns, { timeout: 20_000 })
    .toMatchObject([{ answer: 'Once upon', notices: [{ type: 'stopped' }] }]);
});

test('an answer that cites a subscription is in the conversation, and is not kept as a memory', async () => {
  const agent = await talkTo(app);
  script(citeHome);
  await app.post('/agents/atlas/memories', { content: 'The ferry leaves from pier 9.' });
  await app.post(`${agent.path}/subscriptions`, { publisher: 'atlas' });
  const turn = await agent.say('Where does the ferry leave from?');
  expect(turn.recalled).toMatchObject([{ cited: true, memory: { agent: 'atlas' } }]);
  expect(JSON.stringify(await app.get(`${agent.path}/memories`))).not.toContain('pier 9');
  await agent.say('And when?');
  expect(JSON.stringify((model.requests.at(-1)!.data as AnswerInput).history)).toContain('pier 9');

  const { key } = await app.post('/keys', { name: 'desk', role: 'curator', agent: agent.id });
  const undone = await app
    .as(key)
    .post(`/turns/${turn.id}/undo`, { used: turn.recalled[0]!.memory.id });
  expect(undone.recalled).toMatchObject([{ undone: true }]);
});
