import { expect, it } from 'vitest';
import { curveOf } from './curve-geometry';

const point = (day: number, strength: number) => ({ at: `2026-01-0${day}T00:00:00Z`, strength });
const unused = (strength: number) => ({ since: point(1, 1), uses: [], now: point(1, strength) });

it('counts the active days until a memory reaches the floor', () => {
  const fading = { retention: 0.95, floor: 0.1 };
  expect(curveOf(unused(1), fading)).toMatchObject({ daysLeft: 45, days: 45 });
  expect(curveOf(unused(0.05), fading).daysLeft).toBe(0);
});

it('draws a bounded curve for one that never gets there, or has nothing left', () => {
  for (const curve of [
    curveOf(unused(2), { retention: 1, floor: 0.1 }),
    curveOf(unused(2), { retention: 0.95, floor: 0 }),
    curveOf(unused(0), null),
  ]) {
    expect(curve.days).toBeLessThanOrEqual(365);
    expect([...curve.past, ...curve.future].flat().every((n) => n >= 0 && n <= 1)).toBe(true);
  }
});

it('steps up at each use, and joins the forecast today', () => {
  const use = { at: point(3, 0).at, before: 0.9, after: 1, outcome: null };
  const history = { since: point(1, 1), uses: [use], now: point(5, 0.8) };
  const { past, uses, future, todayX } = curveOf(history, { retention: 0.95, floor: 0.1 });
  const [foot, top] = past.filter(([x]) => x === todayX / 2);
  expect(top).toEqual(uses[0]);
  expect(foot![1]).toBeGreaterThan(top![1]);
  expect(past.at(-1)![1]).toBeCloseTo(future[0]![1]);
});
