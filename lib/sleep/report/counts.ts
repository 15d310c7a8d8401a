import { sectionSchema, type Section, type SleepCounts } from '@/lib/core/schemas/sleep';
import type { Queries } from '@/lib/db/client';

/** Entries that were held and have not been applied. A report's sections leave them out. */
export const WITHHELD = ['held', 'rejected', 'outdated'];

export async function countEntries(db: Queries, sleepId: string): Promise<SleepCounts> {
  const groups = await db.sleepEntry.groupBy({
    by: ['section', 'outcome'],
    where: { sleepId },
    _count: true,
  });
  const names = [...sectionSchema.options, 'held', 'undone'];
  const counts = Object.fromEntries(names.map((name) => [name, 0])) as SleepCounts;
  for (const { section, outcome, _count: count } of groups) {
    if (outcome === 'held' || outcome === 'undone') counts[outcome] += count;
    if (!WITHHELD.includes(outcome)) counts[section as Section] += count;
  }
  return counts;
}

/** For whatever changes the entries of a sleep that has ended. One under way is counted when read. */
export async function recount(db: Queries, sleepId: string): Promise<void> {
  await db.sleep.updateMany({
    where: { id: sleepId, finishedAt: { not: null } },
    data: { counts: await countEntries(db, sleepId) },
  });
}
