import type { Budget, ModelUsage } from '@/lib/core/schemas/model';
import type { Means } from '../means';
import { BudgetSpent } from '../model/model';

/** The start of the UTC day that lies `daysLater` after that of `time`. */
export function startOfDay(time: Date, daysLater = 0): Date {
  const start = new Date(time);
  start.setUTCHours(24 * daysLater, 0, 0, 0);
  return start;
}

/** YYYY-MM-DD, in UTC. */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export async function readToday(means: Means, budget: Budget): Promise<ModelUsage['today']> {
  const day = startOfDay(means.now());
  const row = await means.db.modelDay.findUnique({ where: { day } });
  const calls = row?.calls ?? 0;
  const tokens = Number(row?.tokens ?? 0);
  return {
    day: dayOf(day),
    calls,
    tokens,
    budgetSpent: calls >= budget.dailyCalls || tokens >= budget.dailyTokens,
    renewsAt: startOfDay(day, 1).toISOString(),
  };
}

export function budgetSpentAt(time: Date): BudgetSpent {
  return new BudgetSpent(
    "The model's daily budget is used up. It renews at 00:00 UTC, or an admin can raise it in Settings.",
    startOfDay(time, 1),
  );
}
