import { expect, test } from 'vitest';
import { parseAll } from './parse';

async function phrasesOf(text: string) {
  const unsaid = { speaker: null, role: null, conversation: null };
  const [parsed] = await parseAll([
    { id: '1', kind: 'episode', at: '2024-01-01', text, ...unsaid },
  ]);
  return [...parsed!.counts.keys()].sort();
}

test.for([
  ['I called two travel agencies yesterday.', ['agency', 'travel', 'travel agency']],
  ['Thanks, what a great idea! Have a good time.', []],
  ['We write it in C++ and Node.js.', ['c++', 'node.js']],
  ['The deploy failed.', ['deploy']],
  ['We sailed to the Isle of Wight.', ['isle of wight']],
  ['Coffee causes my migraines.', ['coffee', 'migraine']],
  ['Look at this. [a sketch of a heron]', ['heron']],
  ['See the **invoice** at https://example.com/llama\n```\nconst walrus = 1;\n```', ['invoice']],
  ['Mein Hund jagt die Katze nicht mehr.', []],
  ['No me gusta la comida fría.', []],
] as const)('the phrases of %j', async ([text, phrases]) => {
  expect(await phrasesOf(text)).toEqual(phrases);
});
