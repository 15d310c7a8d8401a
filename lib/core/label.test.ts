import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineOf, shorten } from './label';

test('cuts between words and says so', () => {
  expect(shorten('The ferry\n takes   bicycles on weekdays', 24)).toBe('The ferry takes…');
  expect(shorten('The ferry', 24)).toBe('The ferry');
});

test('never exceeds the limit or splits a character', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), (text) => {
      const label = shorten(text, 40);
      expect(label.length).toBeLessThanOrEqual(40);
      expect(label).not.toMatch(/\p{Cs}/u);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Name: Priya\nNote: Early\r\n\n Date: 3 May\n', 'Name: Priya · Note: Early · Date: 3 May'],
  ['Pack:\nmaps,\ntea', 'Pack: maps, tea'],
  [
    'The ferry takes bicycles on weekdays\nThe bus does not',
    'The ferry takes bicycles on weekdays…',
  ],
])('sets the lines of %j apart', (text, line) => {
  expect(lineOf(text, 40)).toBe(line);
});
