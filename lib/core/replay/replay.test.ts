import { describe, expect, it } from 'vitest';
import { DEFAULT_AGENT_SETTINGS as settings } from '../agent-settings';
import { dayCounter } from './active-days';
import { momentsOf } from './moments';
import { standingAt, type Past } from './standing';

const DAY = 86_400_000;

describe('active days', () => {
  const dayAt = dayCounter([
    { atMs: 100 * DAY + 5, day: 1 },
    { atMs: 120 * DAY, day: 11 },
    { atMs: 110 * DAY, day: 2 },
  ]);
  it.each([
    [0, 1],
    [109, 1],
    [110, 2],
    [115, 6],
    [500, 11],
  ])('on date %i the count is %i', (date, day) => expect(dayAt(date * DAY)).toBe(day));
});

describe('moments', () => {
  it('takes the last event of each day, and skips the days between', () => {
    const days = [1, 2, 3, 4, 5, 900].map((day) => day * DAY);
    expect(momentsOf([...days, DAY + 7].toReversed())).toEqual([DAY + 7, ...days.slice(1)]);
  });

  it('goes by the minute within one hour', () => {
    const minutes = [0, 1, 2, 3, 4, 5].map((minute) => minute * 60_000);
    expect(momentsOf(minutes)).toEqual(minutes);
  });

  it('thins out a long history, and keeps both of its ends', () => {
    const moments = momentsOf(Array.from({ length: 1_000 }, (_, day) => day * DAY));
    expect([moments.length, moments[0], moments.at(-1)]).toEqual([60, 0, 999 * DAY]);
  });
});

describe('standing', () => {
  const said = (day: number) => ({ saidMs: day * DAY, storedMs: day * DAY });
  const past: Past = {
    ...said(1),
    sources: [said(1), said(1), said(1), said(10)],
    uses: [],
    fadedMs: 60 * DAY,
    instances: 400,
    trace: { strength: 1, strengthDay: 10, uses: 0, perspectives: {} },
    dayAt: (atMs) => Math.floor(atMs / DAY),
  };
  const on = (day: number) => standingAt(past, day * DAY, settings);

  it('is nothing before it was said', () => expect(on(0)).toBeNull());

  it('fades until another source renews it, and counts its share of the instances', () => {
    expect(on(9)).toEqual({ strength: 0.95 ** 8, instances: 300, faded: false });
    expect(on(10)).toEqual({ strength: 1, instances: 400, faded: false });
    expect(on(60)).toEqual({ strength: 0.95 ** 50, instances: 400, faded: true });
  });
});
