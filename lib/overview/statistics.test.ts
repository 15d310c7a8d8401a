import { expect, it } from 'vitest';
import { growthOf, strengthBinsOf, type Specimen } from './statistics';

const DAY_MS = 86_400_000;
const NOW_MS = 1_000 * DAY_MS;

const specimen = (fields: Partial<Specimen>): Specimen => ({
  kind: 'episode',
  atMs: NOW_MS,
  strength: 1,
  bytes: 1,
  weight: 1,
  ...fields,
});

const specimens = [
  specimen({ atMs: NOW_MS - 40 * DAY_MS, weight: 2.5 }),
  specimen({ atMs: NOW_MS - DAY_MS, weight: 2.5 }),
  specimen({ atMs: NOW_MS + DAY_MS, kind: 'fact' }),
];

it('grows from nothing to the totals, with what is dated ahead at the end', () => {
  const growth = growthOf(specimens, NOW_MS);
  expect(growth[0]?.kinds).toMatchObject({ episode: 0, fact: 0 });
  expect(growth.at(-2)?.kinds).toMatchObject({ episode: 5, fact: 0 });
  expect(growth.at(-1)).toMatchObject({
    at: new Date(NOW_MS).toISOString(),
    kinds: { episode: 5, fact: 1 },
  });
});

it('starts a span with all that came before it', () => {
  expect(growthOf(specimens, NOW_MS, 7 * DAY_MS)[0]).toMatchObject({
    at: new Date(NOW_MS - 7 * DAY_MS).toISOString(),
    kinds: { episode: 3 },
  });
});

it('bins strengths from their lower edge, with no upper end', () => {
  const bins = strengthBinsOf([0, 0.6, 0.99, 1, 40].map((strength) => specimen({ strength })));
  expect(bins.filter(({ memories }) => memories).map(({ from, to }) => [from, to])).toEqual([
    [0, 0.2],
    [0.6, 0.8],
    [0.8, 1],
    [1, 1.2],
    [3, null],
  ]);
});
