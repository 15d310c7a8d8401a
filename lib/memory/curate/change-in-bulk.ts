import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { permitAddress, permitChange } from '@/lib/access/permit';
import { findScopeById } from '@/lib/agents/find-scopes';
import { openFoundScope } from '@/lib/agents/open-scope';
import { addressOf, visibleTo, type Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { DormouseError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import type { BulkChange, BulkResult } from '@/lib/core/schemas/curation';
import type { Queries } from '@/lib/db/client';
import { checkDraft } from '../check-state';
import { loadMemories } from '../load-memories';
import { draftRestoring } from '../restore-memory';
import { draftRevival } from '../revive';
import type { StoredMemory } from '../stored';
import { commitChanges } from '../write/commit-changes';
import { draftChange, type MemoryDraft } from '../write/drafts';

const SLICE_MEMORIES = 10;

/** Tags, pins, deletes or restores many memories as one group, in short transactions. */
export async function changeInBulk(
  ctx: Context,
  agent: string,
  change: BulkChange,
): Promise<BulkResult> {
  permitAddress(ctx.caller, 'curator', { agent });
  const ids = [...new Set(change.ids)];
  const occasion = { cause: 'edit', group: uuid() } as const;
  for (const [scopeId, ofScope] of await sortIntoScopes(ctx, agent, ids)) {
    for (const slice of chunksOf(ofScope, SLICE_MEMORIES)) {
      const found = await findScopeById(ctx, scopeId);
      if (!found) break;
      const scope = await openFoundScope(ctx, found, 'curator');
      await commitChanges(ctx, scope, occasion, async (db) => ({
        drafts: await draftSlice(ctx, db, scope, slice, change),
        result: null,
      }));
    }
  }
  const changed = await ctx.db.change.count({
    where: { groupId: occasion.group, entityId: { in: ids } },
  });
  return { group: changed > 0 ? occasion.group : null, changed, skipped: ids.length - changed };
}

/** Refuses before anything has changed, if the caller can see one of them but not change it. */
async function sortIntoScopes(
  ctx: Context,
  agentId: string,
  ids: string[],
): Promise<Map<number, string[]>> {
  const rows = await ctx.db.memory.findMany({
    where: { id: { in: ids } },
    select: { id: true, scopeId: true },
  });
  const visible = await ctx.db.scope.findMany({
    where: { ...visibleTo(ctx.caller), agentId, id: { in: rows.map((row) => row.scopeId) } },
    select: { id: true },
  });
  const byScope = new Map(visible.map(({ id }) => [id, [] as string[]]));
  for (const { id, scopeId } of rows) byScope.get(scopeId)?.push(id);
  for (const scopeId of byScope.keys()) {
    const scope = await findScopeById(ctx, scopeId);
    if (scope) permitChange(ctx.caller, 'curator', addressOf(scope));
  }
  return byScope;
}

async function draftSlice(
  ctx: Context,
  db: Queries,
  scope: Scope,
  ids: string[],
  change: BulkChange,
): Promise<MemoryDraft[]> {
  const memories = await loadMemories(ctx, db, [scope], ids);
  if (change.action !== 'restore') return memories.flatMap((each) => draftOne(each, change));
  // By path where there is one, since of two files with one path only one can come back.
  const drafts = new Map<string, MemoryDraft>();
  for (const memory of memories) {
    try {
      for (const draft of await draftRestoring(ctx, db, scope, memory)) {
        if (draft.after.path) await checkDraft(ctx, db, scope, draft);
        drafts.set(draft.after.path ? `path ${draft.after.path}` : draft.id, draft);
      }
    } catch (error) {
      if (!(error instanceof DormouseError)) throw error;
    }
  }
  return [...drafts.values()];
}

function draftOne(memory: StoredMemory, { action, tag = '' }: BulkChange): MemoryDraft[] {
  const { status, tags } = memory.state;
  if (status === 'trashed') return [];
  switch (action) {
    case 'tag':
      if (tags.includes(tag) || tags.length >= LIMITS.listItems) return [];
      return [draftChange('memory', memory, { tags: [...tags, tag] })];
    case 'untag':
      return [draftChange('memory', memory, { tags: tags.filter((each) => each !== tag) })];
    case 'pin':
      // What is pinned is never archived.
      if (status === 'archived') return [draftRevival(memory, { pinned: true })];
      return [draftChange('memory', memory, { pinned: true })];
    case 'unpin':
      return [draftChange('memory', memory, { pinned: false })];
    default:
      return [draftChange('memory', memory, { status: 'trashed' })];
  }
}
