import { DAY_MS, HOUR_MS, MINUTE_MS } from '../durations';

const MOST_MOMENTS = 60;
const ENOUGH_MOMENTS = 6;

/** A day, an hour, a minute and a second. */
const GRAINS_MS = [DAY_MS, HOUR_MS, MINUTE_MS, 1_000];

/**
 * The stops of a replay: the last event of each day, or of a finer grain when there are few days.
 * Stretches in which nothing happened take no room, so an old chat is not a sliver at the start.
 */
export function momentsOf(eventsMs: readonly number[]): number[] {
  const events = eventsMs.toSorted((one, other) => one - other);
  let moments: number[] = [];
  for (const grainMs of GRAINS_MS) {
    moments = [...new Map(events.map((atMs) => [Math.floor(atMs / grainMs), atMs])).values()];
    if (moments.length >= ENOUGH_MOMENTS) break;
  }
  if (moments.length <= MOST_MOMENTS) return moments;
  const stride = (moments.length - 1) / (MOST_MOMENTS - 1);
  return Array.from({ length: MOST_MOMENTS }, (_, i) => moments[Math.round(i * stride)] as number);
}
