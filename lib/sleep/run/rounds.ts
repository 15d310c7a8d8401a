import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import { isOutage } from '@/lib/db/failures';
import { log } from '@/lib/system/log';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import type { Report } from '../stored-sleep';

/** One user's trouble must not keep the others from sleep, but an outage would fail them all. */
const MAX_FAILED_SCOPES = 3;

type Work = (scope: Scope) => Promise<unknown>;

/** Takes work through a sleep's scopes, each as it is by then. What goes wrong goes into the report. */
interface Rounds {
  /** For work that may call a model. It stops at the budget, and leaves out scopes that have failed. */
  reason(work: Work): Promise<void>;
  /** For work that needs no judgement, and so goes on whatever the model does. */
  keep(work: Work): Promise<void>;
  /** Whether some of the scope's work failed or was left out. */
  isUnfinished(scope: Scope): boolean;
}

export function openRounds(
  ctx: Context,
  scopeIds: readonly number[],
  report: Report,
  signal: AbortSignal,
): Rounds {
  const unfinished = new Set<number>();

  async function visit(id: number, work: Work): Promise<void> {
    signal.throwIfAborted();
    try {
      const scope = await findScopeById(ctx, id);
      if (scope) await work(scope);
    } catch (error) {
      if (signal.aborted || isOutage(error)) throw error;
      // A user who was removed meanwhile is no failure.
      if (!(await findScopeById(ctx, id))) return;
      unfinished.add(id);
      if (error instanceof BudgetSpent) {
        report.postponed = { reason: error.message, until: error.renewsAt.toISOString() };
      } else {
        const explanation = explain(error);
        report.error ??= explanation;
      }
    }
  }

  return {
    async reason(work) {
      for (const id of scopeIds) {
        if (report.postponed || unfinished.size >= MAX_FAILED_SCOPES) unfinished.add(id);
        if (!unfinished.has(id)) await visit(id, work);
      }
    },
    async keep(work) {
      for (const id of scopeIds) await visit(id, work);
    },
    isUnfinished: ({ id }) => unfinished.has(id),
  };
}

function explain(error: unknown): string {
  if (error instanceof DormouseError) return error.message;
  log.error({ err: error }, 'A sleep failed');
  return "Something went wrong inside Dormouse. The worker's log has the cause.";
}
