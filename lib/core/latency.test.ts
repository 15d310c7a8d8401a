import { expect, test } from 'vitest';
import { bucketOf, summarise } from './latency';

const summaryOf = (timesMs: number[]) =>
  summarise(timesMs.map((ms) => ({ bucket: bucketOf(ms), count: 1 })));

test('percentiles are at most 5% above the true ones', () => {
  const { count, p50Ms, p95Ms } = summaryOf(Array.from({ length: 200 }, (_, i) => 200 - i));
  expect(count).toBe(200);
  expect(p50Ms / 100).toSatisfy((ratio) => ratio >= 1 && ratio <= 1.05);
  expect(p95Ms / 190).toSatisfy((ratio) => ratio >= 1 && ratio <= 1.05);
});

test('exactly those over 50 ms are slow', () => {
  expect(summaryOf([0, 49.9, 50, 50.1, 9000]).slow).toBe(2);
});
