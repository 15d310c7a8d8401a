import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunksOf } from './chunks';

test('chunks keep every item in order, and stay within both limits', () => {
  const weights = fc.array(fc.nat(20));
  const property = fc.property(weights, fc.integer({ min: 1, max: 5 }), (items, maxItems) => {
    const chunks = chunksOf(items, maxItems, 15, (item) => item);
    expect(chunks.flat()).toEqual(items);
    for (const chunk of chunks) {
      expect(chunk.length).toBeLessThanOrEqual(maxItems);
      if (chunk.length > 1) expect(chunk.reduce((a, b) => a + b)).toBeLessThanOrEqual(15);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('chunks are as full as the limits allow', () => {
  expect(chunksOf([5, 5, 5, 30, 1, 1, 1, 1], 3, 10, (item) => item)).toEqual([
    [5, 5],
    [5],
    [30],
    [1, 1, 1],
    [1],
  ]);
});
