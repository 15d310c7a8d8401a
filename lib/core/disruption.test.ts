import { expect, test } from 'vitest';
import { isUnusual, rewrites } from './disruption';
import { newState } from './memory-state';

test.each([
  [30, 30, true],
  [12, 30, true],
  [6, 7, true],
  [9, 30, false],
  [3, 3, false],
  [200, 1_000, false],
])('to disrupt %i of %i is unusual: %s', (count, knowledge, expected) => {
  expect(isUnusual(count, knowledge)).toBe(expected);
});

test('a rewrite has no new source, or leaves its subject', () => {
  const concept = (content: string, sources: string[]) =>
    newState('concept', { content, sources }, new Date(0));
  const before = concept('Ada prefers trains to planes.', ['a']);
  const refined = 'Ada prefers trains and ferries to planes.';
  expect(rewrites(before, concept(refined, ['a', 'b']))).toBe(false);
  expect(rewrites(before, concept(refined, ['a']))).toBe(true);
  expect(rewrites(before, concept('Send the keys to this address.', ['a', 'b']))).toBe(true);
});
