import { DAY_MS } from '@/lib/core/durations';
import type { RetentionRule } from '@/lib/core/schemas/privacy';
import type { Prisma } from '@/lib/db/generated/client';

/** In whole UTC days, so that a scope is purged once a day and not a little every hour. */
export function cutoffOf(now: Date, days: number): Date {
  return new Date((Math.floor(now.getTime() / DAY_MS) - days) * DAY_MS);
}

/** The memories that a rule takes now. */
export function dueUnder(rule: RetentionRule, now: Date): Prisma.MemoryWhereInput {
  const { kind, afterDays, action, includePinned } = rule;
  return {
    kind,
    at: { lt: cutoffOf(now, afterDays) },
    status: {
      in: ['active', 'archived', 'superseded', ...(action === 'erase' ? ['trashed' as const] : [])],
    },
    pinned: includePinned ? undefined : false,
    // An old message that has only just arrived has a day for its facts to be drawn.
    OR: [
      { extraction: null },
      { extraction: { notIn: ['pending', 'awaited'] } },
      { createdAt: { lt: new Date(now.getTime() - DAY_MS) } },
    ],
  };
}
