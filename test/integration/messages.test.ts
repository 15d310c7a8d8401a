import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

const say = (content: string, fields = {}) => ({ role: 'user', content, ...fields });

test('a message keeps its speaker, its place and its time with the offset', async () => {
  const { episodes } = await app.post('/agents/chat/messages', {
    user: 'ines',
    conversation: 'roof',
    messages: [
      say('Patched today', { speaker: 'Ines', at: '2025-12-31T21:30-08:00' }),
      say('Noted', { role: 'assistant', at: '2026-01-01T05:31:00' }),
    ],
  });
  expect(episodes).toMatchObject([
    {
      kind: 'episode',
      user: 'ines',
      speaker: 'Ines',
      position: 0,
      at: '2025-12-31T21:30:00-08:00',
    },
    { conversation: 'roof', role: 'assistant', position: 1, at: '2026-01-01T05:31:00Z' },
  ]);
});

test('a ref is stored once in a conversation, and sending it again undoes no correction', async () => {
  const send = async (conversation: string) => {
    const messages = [say('One', { ref: '1' }), say('Two', { ref: '2' }), say('One', { ref: '1' })];
    return (await app.post('/agents/refs/messages', { conversation, messages })).episodes;
  };
  const [one, two, oneAgain] = await send('a');
  expect(oneAgain.id).toBe(one.id);
  await app.patch(`/memories/${one.id}`, { content: 'Uno' });
  await app.delete(`/memories/${two.id}`);

  expect(await send('a')).toMatchObject([
    { content: 'Uno' },
    { status: 'trashed' },
    { id: one.id },
  ]);
  expect((await send('b'))[0].id).not.toBe(one.id);
});

test('parallel batches in one conversation get distinct places', async () => {
  const batches = Array.from({ length: 6 }, (_, i) =>
    app.post('/agents/busy/messages', { messages: [say(`Ask ${i}`), say(`Answer ${i}`)] }),
  );
  const positions = (await Promise.all(batches)).flatMap((b) => b.episodes.map((e) => e.position));
  expect(positions.sort((a, b) => a - b)).toEqual([...Array(12).keys()]);
});

test('one bad message refuses the whole batch, by its place', async () => {
  const messages = [say('Fine'), say('Late', { at: 'yesterday' })];
  const { status, body } = await app.send('POST', '/agents/bad/messages', { messages });
  expect(status).toBe(400);
  expect(body.error.message).toMatch(/^messages\[1\]\.at: must be an ISO 8601 time/);
});

test('500 messages, or one of 1 MB, are ordinary', async () => {
  const many = Array.from({ length: 500 }, (_, i) => say(`Pallet ${i} is wrapped`));
  expect((await app.post('/agents/big/messages', { messages: many })).episodes).toHaveLength(500);
  const content = 'The conveyor runs all night. '.repeat(37_000);
  const { episodes } = await app.post('/agents/big/messages', { messages: [say(content)] });
  expect((await app.get(`/memories/${episodes[0].id}`)).content).toBe(content);
});
