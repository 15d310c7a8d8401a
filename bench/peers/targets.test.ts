import { expect, test } from 'vitest';
import { Figures, type Figure } from './figures';
import { EMBEDDER, verdictsOf } from './targets';

function judge(measure: Figure['measure'], values: Record<string, number>) {
  const figures = Object.entries(values).map(([system, value]) => ({
    system,
    measure,
    on: '10k',
    value,
  }));
  return verdictsOf(figures).map(({ limit, setBy, met }) => [limit, setBy, met]);
}

test('a time may be half that of the fastest peer, and Dormouse is no peer of itself', () => {
  expect(judge('p50', { dormouse: 5, 'dormouse-postgres': 6, slow: 90, fast: 10 })).toEqual([
    [5, 'fast', true],
    [5, 'fast', false],
  ]);
});

test("a load must reach twice the best peer's rate, or most of the embedder's", () => {
  expect(judge('load', { dormouse: 190, slow: 9, fast: 100, [EMBEDDER]: 500 })).toEqual([
    [200, 'fast', false],
  ]);
  expect(judge('load', { dormouse: 410, fast: 300, [EMBEDDER]: 500 })).toEqual([
    [400, EMBEDDER, true],
  ]);
});

test('only the latest figures on the same questions are compared', () => {
  const figures = new Figures();
  figures.noteFor('dormouse')({ measure: 'missed', on: 'a', value: 0.3 });
  figures.noteFor('peer')({ measure: 'missed', on: 'b', value: 0.1 });
  expect(verdictsOf(figures.all)).toEqual([]);

  figures.noteFor('peer')({ measure: 'missed', on: 'a', value: 0.4 });
  figures.noteFor('dormouse')({ measure: 'missed', on: 'a', value: 0.1 });
  expect(verdictsOf(figures.all)).toMatchObject([{ limit: 0.2, met: true }]);
});
