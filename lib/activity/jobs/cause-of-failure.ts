import { factsOf, isDiskFull, nameFailure } from '@/lib/system/failure-facts';
import { isDatabaseDown } from '@/lib/db/failures';
import { BudgetSpent } from '@/lib/reasoning/model/model';

export const OUTAGES = { down: 'The database could not be reached.', full: 'The disk was full.' };

/** For the list of jobs. No error's own words are repeated, since they may quote users' text. */
export function causeOfJobFailure(error: unknown, wasStopped: boolean): string {
  if (wasStopped) return 'Its worker was stopped.';
  if (isDatabaseDown(error)) return OUTAGES.down;
  if (isDiskFull(factsOf(error))) return OUTAGES.full;
  if (error instanceof BudgetSpent) return "The model's daily budget was used up.";
  return `It failed with ${nameFailure(factsOf(error))}. The worker's log says where.`;
}
