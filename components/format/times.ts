import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/core/durations';

const date = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

export function formatDate(time: string): string {
  return date.format(new Date(time));
}

/** "9 Oct" on an axis that spans days, with the clock on a shorter one and the year on a longer. */
export function formatTick(time: string, spanMs: number): string {
  if (spanMs > 300 * DAY_MS) return formatDate(time);
  const [instant, withDay] = [new Date(time), spanMs > DAY_MS / 2];
  return [withDay && day.format(instant), spanMs < 4 * DAY_MS && clock.format(instant)]
    .filter(Boolean)
    .join(', ');
}

export function formatTime(time: string): string {
  return `${formatDate(time)}, ${clock.format(new Date(time))}`;
}

/** How long ago, or the date once that says more. */
export function formatAgo(time: string, nowMs: number): string {
  const elapsedMs = nowMs - Date.parse(time);
  if (Math.abs(elapsedMs) < MINUTE_MS) return 'just now';
  if (elapsedMs < 0 || elapsedMs >= 30 * DAY_MS) return formatDate(time);
  if (elapsedMs < HOUR_MS) return `${Math.floor(elapsedMs / MINUTE_MS)} min ago`;
  if (elapsedMs < DAY_MS) return `${Math.floor(elapsedMs / HOUR_MS)} h ago`;
  return `${Math.floor(elapsedMs / DAY_MS)} d ago`;
}

/** "at 03:00" within a day, else "on 9 Oct 2026". */
export function formatUpcoming(time: string, nowMs: number): string {
  const soon = Date.parse(time) - nowMs < DAY_MS;
  return soon ? `at ${clock.format(new Date(time))}` : `on ${formatDate(time)}`;
}

/** What a datetime-local control shows for this time: the browser's wall clock, to the minute. */
export function toLocalInput(time: string): string {
  const instant = new Date(time);
  const shifted = new Date(instant.getTime() - instant.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 16);
}

/** The reverse, with the browser's offset, so that the day stays the day that was typed. */
export function fromLocalInput(text: string): string {
  const eastMinutes = -new Date(text).getTimezoneOffset();
  const offset = new Date(Math.abs(eastMinutes) * MINUTE_MS).toISOString().slice(11, 16);
  return `${text}:00${eastMinutes < 0 ? '-' : '+'}${offset}`;
}
