import { expect, test } from 'vitest';
import { CUSTOM, patternOf, planOf } from './schedule-plan';
import { describeSchedule, formatDuration } from './words';

test.each([
  ['0 3 * * *', 'Every day', '03:00'],
  ['30 22 * * 1-5', 'Weekdays', '22:30'],
  ['5 0 * * 0', 'Sundays', '00:05'],
  ['0 * * * *', 'Every hour', '03:00'],
  ['0 3 * * 1,4', CUSTOM, '03:00'],
  ['*/10 * * * * *', CUSTOM, '03:00'],
])('%s survives its form', (pattern, repeat, time) => {
  expect(planOf(pattern)).toMatchObject({ repeat, time });
  expect(patternOf(planOf(pattern))).toBe(pattern);
});

test('a schedule is put into words, and nonsense is not', () => {
  expect(describeSchedule('0 3 * * *')).toBe('At 03:00, every day');
  expect(describeSchedule('0 * * * *')).toBe('Every hour');
  expect(describeSchedule('at dawn')).toBeNull();
});

test('a duration is as exact as it is worth being', () => {
  expect([40, 1_240, 31_400, 119_900].map(formatDuration)).toEqual([
    '40 ms',
    '1.2 s',
    '31 s',
    '2 min 0 s',
  ]);
});
