import type { Context } from '@/lib/access/context';
import type { TrackRecord } from '@/lib/core/runs/routing';
import { visibleAttempts } from './find';

/** Gives each of these agents' record, from the attempts that the caller may see. */
export async function tallyAttempts(
  { db, caller }: Context,
  agentIds: string[],
): Promise<(agentId: string) => TrackRecord> {
  const tallies = await db.attempt.groupBy({
    by: ['agentId', 'status', 'rating'],
    where: { ...visibleAttempts(caller), agentId: { in: agentIds } },
    _count: true,
  });
  return (agentId) => {
    const count = (field: 'status' | 'rating', ...values: string[]): number =>
      tallies
        .filter((tally) => tally.agentId === agentId && values.includes(tally[field] ?? ''))
        .reduce((sum, tally) => sum + tally._count, 0);
    return {
      finished: count('status', 'done'),
      ended: count('status', 'done', 'failed', 'aborted'),
      ratedGood: count('rating', 'good'),
      ratedBad: count('rating', 'bad'),
      load: count('status', 'running'),
    };
  };
}
