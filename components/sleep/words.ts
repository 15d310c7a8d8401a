import { toString as cronInWords } from 'cronstrue';
import { countOf, formatCount } from '@/components/format/numbers';
import { isCron } from '@/lib/core/schedule';
import {
  sectionSchema,
  type Section,
  type SleepCounts,
  type SleepSummary,
} from '@/lib/core/schemas/sleep';

export const TRIGGER_NAMES: Record<SleepSummary['trigger'], string> = {
  request: 'On request',
  schedule: 'On schedule',
  idle: 'After a quiet spell',
  episodes: 'After many new messages',
  task: 'After a task',
  course: 'After a round of a course',
};

export function sectionsIn(counts: SleepCounts): Section[] {
  return sectionSchema.options.filter((section) => counts[section] > 0);
}

/** The word that goes with a section's count. */
export function sectionWord(section: Section, counts: SleepCounts): string {
  return section === 'topics' && counts.topics === 1 ? 'topic' : section;
}

/** "12 learned, 3 merged, 1 topic". */
export function describeCounts(counts: SleepCounts): string {
  return sectionsIn(counts)
    .map((section) => `${formatCount(counts[section])} ${sectionWord(section, counts)}`)
    .join(', ');
}

export function formatDuration(ms: number): string {
  if (ms < 1_000) return `${Math.round(ms)} ms`;
  if (ms < 59_500) return `${(ms / 1_000).toFixed(ms < 9_950 ? 1 : 0)} s`;
  const seconds = Math.round(ms / 1_000);
  return `${formatCount(Math.floor(seconds / 60))} min ${seconds % 60} s`;
}

export function describeMinutes(minutes: number): string {
  return minutes % 60 === 0 ? countOf(minutes / 60, 'hour') : countOf(minutes, 'minute');
}

/** Null for what is no cron pattern. */
export function describeSchedule(pattern: string): string | null {
  if (!isCron(pattern)) return null;
  try {
    return cronInWords(pattern, { use24HourTimeFormat: true, verbose: /^\d+ \d+ /.test(pattern) });
  } catch {
    // The scheduler knows a few forms that have no wording.
    return `By the pattern ${pattern}`;
  }
}
