import { countOf, formatCount } from '@/components/format/numbers';
import type { RunSummary } from '@/lib/core/schemas/run';

const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

export function formatClock(time: string): string {
  return clock.format(new Date(time));
}

function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${seconds} s`;
  if (hours === 0) return `${minutes} min`;
  return hours < 24
    ? `${hours} h ${minutes % 60} min`
    : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

/** How long it took, or has taken so far; null before it starts. */
export function durationOf(
  { startedAt, finishedAt }: Pick<RunSummary, 'startedAt' | 'finishedAt'>,
  nowMs: number,
): string | null {
  if (startedAt === null) return null;
  return formatDuration((finishedAt ? Date.parse(finishedAt) : nowMs) - Date.parse(startedAt));
}

export type Counted = Pick<RunSummary, 'counts' | 'taskCount'>;

/** Cancelled tasks are left out, as they are of progress. */
export function doneOf({ counts, taskCount }: Counted): string {
  return `${formatCount(counts.done)} of ${formatCount(taskCount - counts.cancelled)}`;
}

export function tasksDone({ counts, taskCount }: Counted): string {
  return `${formatCount(counts.done)} of ${countOf(taskCount - counts.cancelled, 'task')} done`;
}
