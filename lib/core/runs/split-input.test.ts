import { expect, test } from 'vitest';
import { estimateTokens } from '../text/tokens';
import { summariseInput } from './input-summary';
import { splitInput } from './split-input';

test('cuts at the headings that repeat, but not at a comment in code', () => {
  const text = '# Title\nIntro\n## One\n```\n## code\n```\n### Deeper\n## Two\nEnd';
  expect(splitInput(text, 1_000).map(({ heading }) => heading)).toEqual([null, 'One', 'Two']);
});

test.each([
  ['prose', 'Rye rises slowly. '.repeat(5_000)],
  ['one word', '麦'.repeat(20_000)],
  ['many headings', '## Rye\nIt rises.\n'.repeat(3_000)],
])('pieces of %s are the whole text, and each fits', (_name, text) => {
  const pieces = splitInput(text, 2_500);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
  expect(Math.max(...pieces.map((piece) => estimateTokens(piece.text)))).toBeLessThanOrEqual(2_500);
  expect(pieces.length).toBeLessThan(30);
});

test('the summary of any number of pieces fits, and points to them all', () => {
  const points = ['Rye rises slowly in a cold room. '.repeat(9)];
  const outline = [...Array(700).keys()].map((i) => ({
    ...{ number: i + 1, heading: 'Rye', tokens: 2_500, points },
  }));
  const lines = summariseInput(outline, 5_000);
  expect(lines.flatMap(({ pieces }) => pieces)).toHaveLength(700);
  expect(estimateTokens(lines.map((l) => l.heading + l.gist).join(''))).toBeLessThanOrEqual(5_000);
});
