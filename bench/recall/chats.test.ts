import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readChats } from './chats';

async function read(content: unknown) {
  const folder = await mkdtemp(join(tmpdir(), 'dormouse-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'chats.json'), JSON.stringify(content));
  return readChats(join(folder, 'chats.json'));
}

it('makes an episode of each message, and keeps the questions that can be scored', async () => {
  const conversation = {
    session_1_date_time: '4:05 pm on 2 June, 2021',
    session_1: [
      { speaker: 'Ana', dia_id: 'D1:1', text: 'Look.', blip_caption: 'a kite' },
      { speaker: 'assistant', dia_id: 'D1:2', text: 'It flies.' },
    ],
  };
  const qa = [
    { question: 'What flies?', category: 1, evidence: ['D1:1; D1:2', 'D1:2', 'D7:7'] },
    { question: 'What sinks?', category: 5, evidence: ['D1:1'] },
    { question: 'What swims?', category: 2, evidence: [] },
  ];
  const at = '2021-06-02T16:05:00.000Z';
  const messages = [
    { role: 'user', speaker: 'Ana', content: 'Look. [photo: a kite]', at, ref: 'D1:1' },
    { role: 'assistant', content: 'It flies.', at, ref: 'D1:2' },
  ];
  expect(await read([{ conversation, qa }])).toEqual([
    {
      sessions: [{ conversation: 'session_1', messages }],
      questions: [{ text: 'What flies?', evidence: ['D1:1', 'D1:2'] }],
    },
  ]);
});

it('refuses another format', async () => {
  await expect(read({ chats: [] })).rejects.toThrow("not in LoCoMo's format");
});
