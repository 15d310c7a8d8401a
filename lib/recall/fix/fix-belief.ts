import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitChange } from '@/lib/access/permit';
import { openFoundScope } from '@/lib/agents/open-scope';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import type { Fix, Fixed } from '@/lib/core/schemas/curation';
import type { Entry } from '@/lib/core/search/entry';
import type { Queries } from '@/lib/db/client';
import { effectsOf, type Fates } from '@/lib/memory/curate/effects';
import { idsOf } from '@/lib/memory/curate/lineage';
import { findScopeOfMemory, loadMemories, loadMemory } from '@/lib/memory/load-memories';
import { writeMarks } from '@/lib/memory/tombstones';
import { commitChanges, type Plan, type Planner } from '@/lib/memory/write/commit-changes';
import { checkVersion } from '@/lib/memory/write/drafts';
import { findPredecessors } from '../succession';
import { planChanged } from './plan-changed';
import { findCitingScopes, planDependents } from './plan-dependents';
import { planNeverTrue } from './plan-never-true';
import type { Remedy } from './remedy';

/** Corrects a belief and all that depends on it, as one group that can be undone. */
export async function fixBelief(ctx: Context, id: string, fix: Fix): Promise<Fixed> {
  const found = await findScopeOfMemory(ctx, id);
  permitChange(ctx.caller, 'curator', addressOf(found));
  const home = fix.preview ? found : await openFoundScope(ctx, found, 'curator');
  const predecessors = await findPredecessors(ctx, home);
  const occasion = { cause: 'edit', group: uuid() } as const;
  const carryOut = async <Result>(scope: Scope, planner: Planner<Result>): Promise<Result> =>
    (await (fix.preview ? planner(ctx.db) : commitChanges(ctx, scope, occasion, planner))).result;

  const { remedy, fates } = await carryOut(home, (db) =>
    planFix(ctx, db, home, id, fix, predecessors),
  );
  const all = [remedy.fates, fates];
  for (const scope of await findCitingScopes(ctx, home, remedy.withdrawn)) {
    all.push(await carryOut(scope, (db) => planDependents(ctx, db, scope, remedy.withdrawn)));
  }
  const effects = effectsOf(...all);
  if (fix.preview) return { group: null, successor: null, effects };
  return { group: occasion.group, successor: remedy.successor, effects };
}

async function planFix(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
  fix: Fix,
  predecessors: Map<string, Entry[]>,
): Promise<Plan<{ remedy: Remedy; fates: Fates }>> {
  const memory = await loadMemory(ctx, db, scope, id);
  checkVersion(memory, fix.version);
  if (memory.status === 'trashed') {
    throw new DormouseError('conflict', 'This memory is in the trash. Restore it to fix it.');
  }
  const remedy =
    fix.verdict === 'changed'
      ? await planChanged(ctx, db, scope, memory, fix)
      : await planNeverTrue(ctx, db, scope, memory, (ids) =>
          loadMemories(ctx, db, [scope], idsOf(ids.flatMap((one) => predecessors.get(one) ?? []))),
        );
  const dependents = await planDependents(ctx, db, scope, remedy.withdrawn, idsOf(remedy.drafts));
  return {
    drafts: [...remedy.drafts, ...dependents.drafts],
    result: { remedy, fates: dependents.result },
    alongside: (tx) => writeMarks(tx, scope, remedy.marks ?? []),
  };
}
