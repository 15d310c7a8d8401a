import { z } from 'zod';

const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });

const daySchema = z.iso.date().regex(/^[1-8]/);

/** An ISO 8601 time as its author's clock and calendar showed it: "Friday 2024-03-01 09:30". */
export function showLocalTime(at: string): string {
  const day = at.slice(0, 10);
  return `${WEEKDAY.format(new Date(day))} ${day} ${at.slice(11, 16)}`;
}

/** A time of day on a day that a model named, in the offset of `at`. Null if it is no real day. */
export function onDay(day: string | null, time: string, at: string): string | null {
  const { data: valid } = daySchema.safeParse(day?.trim().slice(0, 10));
  return valid ? `${valid}T${time}${/[+-]\d\d:\d\d$/.exec(at)?.[0] ?? 'Z'}` : null;
}
