import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nearestPoint, stackBands, ticksUpTo } from './chart-geometry';

it('covers any count with a few whole, round ticks', () => {
  expect(ticksUpTo(0)).toEqual([0, 1]);
  expect(ticksUpTo(1_284)).toEqual([0, 500, 1_000, 1_500]);
  fc.assert(
    fc.property(fc.nat(10_000_000), (max) => {
      const ticks = ticksUpTo(max);
      return ticks.length <= 5 && ticks.at(-1)! >= max && ticks.every(Number.isInteger);
    }),
    { seed: 1 },
  );
});

it('lays each band on the one before', () => {
  expect(
    stackBands(
      [
        [0, 5],
        [2, 5],
      ],
      10,
    ),
  ).toEqual([
    { line: 'M0 100L100 50', area: 'M0 100L100 50L100 100L0 100Z' },
    { line: 'M0 80L100 0', area: 'M0 80L100 0L100 50L0 100Z' },
  ]);
});

it('finds the nearest point, also from beyond the ends', () => {
  expect([-1, 0.2, 0.3, 2].map((share) => nearestPoint(share, 3))).toEqual([0, 0, 1, 2]);
});
