import { formatDate, formatTime } from '@/components/format/times';
import { DAY_MS, HOUR_MS } from '@/lib/core/durations';

/** The timeline cuts days at today's offset from UTC, which summer time moves by an hour. */
const SLACK_MS = 2 * HOUR_MS;

const days = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

/** "3–9 Mar 2026". `to` is the first moment after the span. */
export function spanName(from: string | null, to: string | null): string {
  if (!from || !to) return from ? `from ${formatDate(from)}` : `before ${formatDate(to ?? '')}`;
  const [startMs, endMs] = [Date.parse(from), Date.parse(to)];
  if (endMs - startMs < DAY_MS - SLACK_MS) return `${formatTime(from)}–${formatTime(to).slice(-5)}`;
  return days.formatRange(startMs + SLACK_MS, endMs - SLACK_MS);
}
