import type { Context } from '@/lib/access/context';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { MergeRequest, Undoable } from '@/lib/core/schemas/graph';
import type { Memory } from '@/lib/core/schemas/memory';
import { undoableEdit } from '../graph/undoable-edit';
import { findScopeOfMemory, loadMemory, showMemory } from '../load-memories';
import { commitChanges } from '../write/commit-changes';
import { planMerge } from './plan-merge';

/** Merges a memory into another, and answers with that one. */
export async function mergeMemories(
  ctx: Context,
  id: string,
  { into, reason = 'Merged: the two say the same.' }: MergeRequest,
): Promise<Undoable<Memory>> {
  const scope = await openFoundScope(ctx, await findScopeOfMemory(ctx, id));
  const keptScope = await findScopeOfMemory(ctx, into);
  return undoableEdit(ctx, async (occasion) => {
    await commitChanges(ctx, scope, occasion, async (db) => {
      const kept = await loadMemory(ctx, db, keptScope, into);
      const absorbed = await loadMemory(ctx, db, scope, id);
      return { drafts: await planMerge(ctx, db, scope, { kept, absorbed, reason }), result: null };
    });
    return showMemory(ctx, scope, into);
  });
}
