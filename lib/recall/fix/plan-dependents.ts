import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import type { Fates } from '@/lib/memory/curate/effects';
import { isAnswer, isRebuilt, isSummary, loadDerived } from '@/lib/memory/curate/lineage';
import type { Plan } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';

const REASON = 'It repeats a belief that has been corrected.';

/**
 * Answers and summaries only repeat the `withdrawn`, and go to the trash. What sleep concluded from
 * them is rebuilt by the commit itself. `settled` are those that have a draft already.
 */
export async function planDependents(
  ctx: Context,
  db: Queries,
  scope: Scope,
  withdrawn: readonly string[],
  settled: readonly string[] = [],
): Promise<Plan<Fates>> {
  const dependents = (await loadDerived(ctx, db, scope, withdrawn)).filter(
    ({ id, status }) => !settled.includes(id) && status !== 'trashed' && status !== 'superseded',
  );
  const trashed = dependents.filter((each) => isAnswer(each) || isSummary(each));
  const rebuilt = dependents.filter(isRebuilt);
  const kept = dependents.filter((each) => !trashed.includes(each) && !isRebuilt(each));
  return {
    drafts: trashed.map((each) => draftChange('memory', each, { status: 'trashed' }, REASON)),
    result: { trashed, rebuilt, kept },
  };
}

/** The users' scopes in which something cites one of these memories of the agent's own. */
export async function findCitingScopes(
  ctx: Context,
  home: Scope,
  ids: readonly string[],
): Promise<Scope[]> {
  const rows = await ctx.db.$queryRaw<{ scopeId: number }[]>`
    SELECT DISTINCT "scopeId" FROM "Memory" WHERE id = ANY(ARRAY(
      SELECT "memoryId" FROM "Source" WHERE "sourceId" = ANY(${ids}::uuid[])
    ))`;
  const scopes: Scope[] = [];
  for (const { scopeId } of rows) {
    const scope = scopeId !== home.id && (await findScopeById(ctx, scopeId));
    if (scope) scopes.push(scope);
  }
  return scopes;
}
