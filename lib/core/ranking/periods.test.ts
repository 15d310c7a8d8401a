import { afterEach, expect, it, vi } from 'vitest';
import { closeness, periodsIn } from './periods';

const NOW_MS = Date.parse('2025-03-01T01:00:00Z');
const day = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const read = (query: string) => periodsIn(query, NOW_MS).map((p) => [day(p.fromMs), day(p.toMs)]);

afterEach(() => vi.unstubAllEnvs());

it.each(['UTC', 'America/Los_Angeles', 'Pacific/Auckland'])('reads dates alike in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(read('What broke yesterday?')).toEqual([['2025-02-28', '2025-03-01']]);
  expect(read('Who called on 9 June 2023?')).toEqual([['2023-06-09', '2023-06-10']]);
  expect(read('the trip in December 2022')).toEqual([['2022-12-01', '2023-01-01']]);
  expect(read('What did we sell in 2021?')).toEqual([['2021-01-01', '2022-01-01']]);
});

it.each([
  'Where do I live now?',
  'Who stayed for three days?',
  'May I see shelf 2021?',
  'Who sat by the sun lounger?',
  'the 3/4 inch pipe',
  'How far can I run in a day?',
])('finds no date in "%s"', (query) => expect(read(query)).toEqual([]));

it('takes a month without a year for that month of any year', () => {
  const [june] = periodsIn('What happened in June?', NOW_MS);
  expect(closeness(june!, Date.parse('2019-06-15'))).toBe(1);
  expect(closeness(june!, Date.parse('2019-11-15'))).toBeLessThan(0.01);
});

it('finds the days after a date closer than the days before it', () => {
  const [date] = periodsIn('9 June 2023', NOW_MS);
  const at = (time: string) => closeness(date!, Date.parse(time));
  expect(at('2023-06-12T12:00Z')).toBeGreaterThan(at('2023-06-06T12:00Z'));
});

it.each([
  ['last March', '2024-03-01', '2024-04-01'],
  ['last January', '2025-01-01', '2025-02-01'],
  ['last summer', '2024-06-01', '2024-09-01'],
  ['in the winter of 2021', '2021-12-01', '2022-03-01'],
])('reads "%s"', (phrase, from, to) => expect(read(`What broke ${phrase}?`)).toEqual([[from, to]]));
