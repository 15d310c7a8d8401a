import { expect, it } from 'vitest';
import { overlaps, stacksOf } from './stacks';

const spans = [
  { from: '2026-01-01', to: '2026-01-02', counts: { fact: 1, episode: 2 } },
  { from: '2026-01-02', to: '2026-01-03', counts: {} },
  { from: '2026-01-03', to: '2026-01-04', counts: { fact: 4 } },
];

it('stacks what is new in each span, or all so far', () => {
  expect(stacksOf(spans, false).map(({ total }) => total)).toEqual([3, 0, 4]);
  expect(stacksOf(spans, true).at(-1)?.parts).toEqual([
    { kind: 'episode', count: 2 },
    { kind: 'fact', count: 5 },
  ]);
});

it('does not count a span that only touches the chosen one', () => {
  const chosen = spans.map((span) => overlaps(span, '2026-01-02', '2026-01-03'));
  expect(chosen).toEqual([false, true, false]);
});
