import type { Context } from '@/lib/access/context';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import { checkDraft } from './check-state';
import { findScopeOfMemory, loadMemory, showMemory } from './load-memories';
import type { StoredMemory } from './stored';
import { commitChanges } from './write/commit-changes';
import type { MemoryDraft } from './write/drafts';

type Change = (
  memory: StoredMemory,
  db: Queries,
  scope: Scope,
) => MemoryDraft[] | Promise<MemoryDraft[]>;

/** What a caller's edit, delete and restore share: the scope check, the commit and the answer. */
export async function changeMemory(ctx: Context, id: string, change: Change): Promise<Memory> {
  const scope = await openFoundScope(ctx, await findScopeOfMemory(ctx, id));
  await commitChanges(ctx, scope, { cause: 'edit' }, async (db) => {
    const drafts = await change(await loadMemory(ctx, db, scope, id), db, scope);
    for (const draft of drafts) await checkDraft(ctx, db, scope, draft);
    return { drafts, result: null };
  });
  return showMemory(ctx, scope, id);
}
