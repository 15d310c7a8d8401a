import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from './label';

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
