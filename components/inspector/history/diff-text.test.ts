import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffText, isRewrite, joinPhrases, type Piece } from './diff-text';

const without = (pieces: Piece[], left: Piece['change']) =>
  pieces.flatMap(({ change, text }) => (change === left ? [] : text)).join('');

it('marks whole words', () => {
  expect(diffText('The ferry leaves at 10', 'The ferry left at 10')).toEqual([
    { change: 'none', text: 'The ferry ' },
    { change: 'removed', text: 'leaves' },
    { change: 'added', text: 'left' },
    { change: 'none', text: ' at 10' },
  ]);
});

it.each([
  ['Due 30 December 2026.', 'Due 2 January 2027.', ['30 December 2026', '2 January 2027']],
  ['Take tea at ten daily', 'Take milk at noon daily', ['tea at ten', 'milk at noon']],
  ['In 5 notes across 2 days', 'In 6 notes across 3 days', ['5', '6', '2', '3']],
])('joins the changes from "%s" to "%s" into phrases', (before, after, expected) => {
  const changes = joinPhrases(diffText(before, after)).filter(({ change }) => change !== 'none');
  expect(changes.map(({ text }) => text)).toEqual(expected);
});

it.each([
  ['The ferry leaves from pier 4 at ten', 'A bus now runs to the island at noon', true],
  ['The ferry leaves from pier 4 at ten', 'The ferry leaves from pier 9 at noon', false],
  ['The ferry leaves from pier 4 at ten', '', false],
  ['1234', '9999', false],
])('tells whether "%s" to "%s" is a rewrite', (before, after, expected) => {
  expect(isRewrite(before, diffText(before, after))).toBe(expected);
});

it('holds both texts', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '鍵', '🛶'), maxLength: 30 });
  fc.assert(
    fc.property(text, text, (before, after) => {
      for (const pieces of [diffText(before, after), joinPhrases(diffText(before, after))]) {
        expect([without(pieces, 'added'), without(pieces, 'removed')]).toEqual([before, after]);
      }
    }),
    { seed: 3 },
  );
});

it('shows one changed word of a megabyte with only its surroundings', () => {
  const half = 'oar '.repeat(125_000);
  const pieces = diffText(`${half}canoe ${half}`, `${half}kayak ${half}`);
  expect(pieces.filter(({ change }) => change !== 'none').map(({ text }) => text)).toEqual([
    'canoe',
    'kayak',
  ]);
  expect(without(pieces, 'added').length).toBeLessThan(1_000);
});

it('shows a long rewrite as replaced', () => {
  const pieces = diffText(' up'.repeat(100_000), 'down'.repeat(100_000));
  expect(pieces.map(({ change }) => change)).toEqual(['removed', 'added']);
});
