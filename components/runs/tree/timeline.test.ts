import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AXIS_STEPS, axisOf, barOf } from './timeline';

const at = (clock: string) => `2026-03-01T${clock}:00Z`;

test('an axis starts at a round time, and a bar runs to now until its task ends', () => {
  const nowMs = Date.parse(at('14:50'));
  const axis = axisOf(Date.parse(at('14:03')), nowMs, 0);
  expect(axis).toEqual({ fromMs: Date.parse(at('14:00')), stepMs: 20 * 60_000 });
  const bar = barOf({ startedAt: at('14:15'), finishedAt: null }, axis, nowMs);
  expect(bar).toEqual({ left: 0.25, width: expect.closeTo(35 / 60) });
  expect(barOf({ startedAt: null, finishedAt: null }, axis, nowMs)).toBeNull();
});

test('an axis holds any span, in any time zone', () => {
  const holds = fc.property(
    fc.nat(),
    fc.nat(),
    fc.integer({ min: -48, max: 56 }),
    (start, span, zone) => {
      const { fromMs, stepMs } = axisOf(start, start + span, zone * 15 * 60_000);
      expect(fromMs).toBeLessThanOrEqual(start);
      expect(fromMs + AXIS_STEPS * stepMs).toBeGreaterThanOrEqual(start + span);
    },
  );
  fc.assert(holds, { seed: 1 });
});
