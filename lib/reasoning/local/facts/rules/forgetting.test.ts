import { expect, it } from 'vitest';
import { factsOf } from '@/test/support/extraction';

it.each([
  ['Forget where the kayak is', 'where the kayak is'],
  ['Please delete what I said about my salary.', 'my salary'],
  ['could you forget about my sister Mia, please?', 'my sister Mia'],
  ["Don't remember that I live in Porto", 'I live in Porto'],
  ['Forget that I live in Porto, and work at Acme', 'I live in Porto'],
  ['remove Daniel from your memory', 'Daniel'],
  ['delete my address', 'my address'],
  ['Actually, forget that.', ''],
  ['forget I said that', ''],
  ['scratch that', ''],
  ["that's wrong, forget it", ''],
  ['ignore what I just said', ''],
])('"%s" asks to forget, and teaches nothing', async (text, about) => {
  expect(await factsOf(text)).toEqual([`forget: ${about}`]);
});

it.each([
  "Don't forget to buy milk",
  'I always forget my keys',
  'forget it',
  "that's wrong",
  'scratch that, make it shorter',
  'I live in Rome. Scratch that.',
  "Forget that, let's start again",
  'Did you forget my name?',
  'Delete the second paragraph',
  'Forget the intro and write the ending',
  'Tom said, forget the kayak',
])('"%s" asks for no such thing', async (text) => {
  expect(await factsOf(text)).toEqual([]);
});

it('reads the rest of the sentence in order', async () => {
  expect(await factsOf('Forget my address, I live in Porto now')).toEqual([
    'forget: my address',
    'me | lives in = Porto',
  ]);
  expect(await factsOf("Don't forget that I hate olives")).toEqual(['me | dislikes + olives']);
});
