import fc from 'fast-check';
import { expect, test } from 'vitest';
import { citedNumbers, escapeMarkdown, replaceCitations } from './citations';

test('finds citations in the order of their first use, and none in code or links', () => {
  const answer =
    'Rye [3], buns [1, 3][2]. `items[4]` [5](https://example.com) \\[6]\n```\nx[7]\n```';
  expect(citedNumbers(answer)).toEqual([3, 1, 2]);
  expect(replaceCitations('a [1, 2] `b[3]`', (number) => `<${number}>`)).toBe('a <1><2> `b[3]`');
});

test("a user's text neither cites nor hides a citation", () => {
  const text = fc.string({ unit: fc.constantFrom(...'[]1`\\ *\n(') });
  fc.assert(
    fc.property(text, (typed) => {
      expect(citedNumbers(`${escapeMarkdown(typed)} [9] ${escapeMarkdown(typed)}`)).toEqual([9]);
    }),
    { seed: 4 },
  );
});
