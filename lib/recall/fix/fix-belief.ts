import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitChange } from '@/lib/access/permit';
import { openFoundScope } from '@/lib/agents/open-scope';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import type { Fix, Fixed } from '@/lib/core/schemas/curation';
import type { Entry } from '@/lib/core/search/entry';
import type { Queries } from '@/lib/db/client';
import { effectsOf } from '@/lib/memory/curate/effects';
import { idsOf, isAnswer, isRebuilt, isSummary, loadDerived } from '@/lib/memory/curate/lineage';
import { findScopeOfMemory, loadMemories, loadMemory } from '@/lib/memory/load-memories';
import { writeMarks } from '@/lib/memory/tombstones';
import { commitChanges, type Plan } from '@/lib/memory/write/commit-changes';
import { checkVersion, draftChange } from '@/lib/memory/write/drafts';
import { findPredecessors } from '../succession';
import { planChanged } from './plan-changed';
import { planNeverTrue } from './plan-never-true';

/** Corrects a belief and all that depends on it, as one group that can be undone. */
export async function fixBelief(ctx: Context, id: string, fix: Fix): Promise<Fixed> {
  const found = await findScopeOfMemory(ctx, id);
  permitChange(ctx.caller, 'curator', addressOf(found));
  const predecessors = await findPredecessors(ctx, found);
  if (fix.preview) {
    const { result } = await planFix(ctx, ctx.db, found, id, fix, predecessors);
    return { ...result, group: null, successor: null };
  }
  const scope = await openFoundScope(ctx, found, 'curator');
  const group = uuid();
  const { result } = await commitChanges(ctx, scope, { cause: 'edit', group }, (db) =>
    planFix(ctx, db, scope, id, fix, predecessors),
  );
  return { ...result, group };
}

async function planFix(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
  fix: Fix,
  predecessors: Map<string, Entry[]>,
): Promise<Plan<Omit<Fixed, 'group'>>> {
  const memory = await loadMemory(ctx, db, scope, id);
  checkVersion(memory, fix.version);
  if (memory.status === 'trashed') {
    throw new DormouseError('conflict', 'This memory is in the trash. Restore it to fix it.');
  }
  const {
    drafts,
    withdrawn,
    marks = [],
    successor,
    fates,
  } = fix.verdict === 'changed'
    ? await planChanged(ctx, db, scope, memory, fix)
    : await planNeverTrue(ctx, db, scope, memory, (ids) =>
        loadMemories(ctx, db, [scope], idsOf(ids.flatMap((one) => predecessors.get(one) ?? []))),
      );
  const drafted = new Set(idsOf(drafts));
  const dependents = (await loadDerived(ctx, db, scope, withdrawn)).filter(
    (each) => !drafted.has(each.id) && each.status !== 'trashed' && each.status !== 'superseded',
  );
  const answers = dependents.filter((each) => isAnswer(each) || isSummary(each));
  const rebuilt = dependents.filter(isRebuilt);
  const kept = dependents.filter((each) => !answers.includes(each) && !isRebuilt(each));
  const reason = 'It cites a belief that has been corrected.';
  return {
    drafts: [
      ...drafts,
      ...answers.map((each) => draftChange('memory', each, { status: 'trashed' }, reason)),
    ],
    result: { successor, effects: effectsOf(fates, { trashed: answers, rebuilt, kept }) },
    alongside: (tx) => writeMarks(tx, scope, marks),
  };
}
