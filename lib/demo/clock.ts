import { MINUTE_MS } from '@/lib/core/durations';

/** So many days before the story ends, at a time of day in the server's zone. */
export type DayTime = readonly [daysAgo: number, time: `${number}:${number}`];

/** Minutes count on from a day's time, or without one from the story's end. */
export type Moment = DayTime | { from?: DayTime; minutes: number };

export function later(moment: Moment, minutes: number): Moment {
  return 'minutes' in moment
    ? { ...moment, minutes: moment.minutes + minutes }
    : { from: moment, minutes };
}

export function dateOf(moment: Moment, endsAt: Date): Date {
  if ('minutes' in moment) {
    const from = moment.from ? dateOf(moment.from, endsAt) : endsAt;
    return new Date(from.getTime() + moment.minutes * MINUTE_MS);
  }
  const [daysAgo, time] = moment;
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const date = new Date(endsAt);
  date.setDate(date.getDate() - daysAgo);
  date.setHours(hours, minutes);
  return date;
}

/** A clock that is set to `start` and runs on from there, so that work takes the time it takes. */
export function clockFrom(start: Date, realNow: () => Date): () => Date {
  const offsetMs = start.getTime() - realNow().getTime();
  return () => new Date(realNow().getTime() + offsetMs);
}
