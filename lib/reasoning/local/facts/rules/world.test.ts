import { expect, it } from 'vitest';
import { extract, factsOf } from '@/test/support/extraction';

it.each([
  [
    'Shelf 3 holds 40 kg. Shelf 8 holds 40 kg.',
    ['shelf 3 | holds = 40 kg', 'shelf 8 | holds = 40 kg'],
  ],
  [
    'Pump P-21 runs at 3 bar. Pump P-22 runs at 3 bar.',
    ['pump P-21 | runs at = 3 bar', 'pump P-22 | runs at = 3 bar'],
  ],
  [
    'Pump P-21 runs at 3 bar. Pump P-21 runs at 900 rpm.',
    ['pump P-21 | runs at = 3 bar', 'pump P-21 | runs at (rpm) = 900 rpm'],
  ],
  [
    'The ferry takes bicycles. The ferry does not take bicycles.',
    ['ferry | takes + bicycles', 'ferry | takes not bicycles'],
  ],
  [
    'The choir meets in hall A. The choir now meets in hall B. The choir has moved to hall C.',
    ['choir | location = hall A', 'choir | location = hall B', 'choir | location = hall C'],
  ],
  [
    'The bakery sells rye. The bakery sponsors a chess club.',
    ['bakery | sells + rye', 'bakery | sponsors + chess club'],
  ],
  ['The sky is blue. The sky is vast.', ['sky | is + blue', 'sky | is + vast']],
  [
    'The meeting is on Tuesday at 3pm in room 4',
    ['meeting | date = Tuesday 20 May 2025', 'meeting | time = 3pm', 'meeting | location = room 4'],
  ],
  ['The shop closes at 6pm on Saturdays', ['shop | closes at (on Saturdays) = 6pm']],
  ['the wifi password is a*B_7!x', ['wifi password | value = a*B_7!x']],
  ['The wifi password is wrong', []],
  ['the spare key is under the mat', ['spare key | location = mat']],
  ['I keep my passport in the desk', ["Mira's passport | location = desk"]],
  ['The bins are collected on Thursdays', ['bins | is collected on + Thursdays']],
])('%s', async (text, facts) => {
  expect(await factsOf(text)).toEqual(facts);
});

it('keeps the "not" in the sentence', async () => {
  expect(await extract('the ferry doesnt take bicycles')).toMatchObject([
    { content: 'The ferry does not take bicycles.', value: 'bicycles', negated: true },
  ]);
});
