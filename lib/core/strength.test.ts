import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_AGENT_SETTINGS as settings } from './agent-settings';
import { dailyRetention, fadeTo, reinforce } from './strength';

const fresh = { strength: 1, strengthDay: 1, perspectives: { cost: 0.5 }, uses: 0 };

test.each([
  [0, 0.95],
  [4, 0.95],
  [5, 0.97],
  [15, 0.98],
  [30, 0.99],
  [60, 0.995],
  [500, 0.998],
])('after %i uses a memory keeps %f a day', (uses, kept) => {
  expect(dailyRetention(uses, settings)).toBe(kept);
});

test('fading in steps gives the same strength as fading at once', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 30 }), fc.nat(150), (steps, uses) => {
      const start = { ...fresh, uses };
      const stepped = steps.reduce((t, days) => fadeTo(t, t.strengthDay + days, settings), start);
      const atOnce = fadeTo(start, stepped.strengthDay, settings);
      expect(stepped.strength).toBeCloseTo(atOnce.strength, 10);
      expect(stepped.perspectives.cost).toBeCloseTo(atOnce.perspectives.cost, 10);
    }),
    { seed: 1 },
  );
});

test("a use adds 0.1, and 0.15 in the query's perspective", () => {
  const used = reinforce(fresh, { day: 1, bearings: { cost: 1 } }, settings);
  expect(used).toEqual({ strength: 1.1, strengthDay: 1, perspectives: { cost: 0.65 }, uses: 1 });
});

test('a good outcome adds more than a bad one', () => {
  const after = (outcome) => reinforce(fresh, { day: 1, outcome, bearings: {} }, settings).strength;
  expect(after('helpful')).toBeCloseTo(1.2);
  expect(after('failure')).toBeCloseTo(1.1);
});

test("use on a day offsets that day's fading", () => {
  expect(reinforce(fresh, { day: 3, bearings: {} }, settings).strength).toBeCloseTo(0.95 + 0.1);
});

test('use lifts a faded memory clear of the archive', () => {
  const used = reinforce(fresh, { day: 200, bearings: {} }, settings);
  expect(used.strength).toBeCloseTo(settings.archiveBelow + 0.1);
});
