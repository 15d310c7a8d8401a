import { expect, test } from 'vitest';
import { ancestorsOf, oppositesOf, synsetsOf } from './wordnet';

test('finds the first and last entries of an index, and nothing for what it lacks', () => {
  for (const word of ["'hood", 'zyrian', 'ice cream']) expect(synsetsOf(word)).not.toEqual([]);
  for (const word of ['', ' ', '!', 'zzzz', '倉庫']) expect(synsetsOf(word)).toEqual([]);
});

test('follows kinds and opposites', () => {
  const kinds = synsetsOf('cello').flatMap(ancestorsOf);
  expect(kinds.flatMap(({ words }) => words)).toContain('musical instrument');
  expect(oppositesOf('wet')).toContain('dry');
});
