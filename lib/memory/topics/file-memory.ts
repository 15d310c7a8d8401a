import type { Context } from '@/lib/access/context';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import type { Undoable } from '@/lib/core/schemas/graph';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Filing } from '@/lib/core/schemas/topic';
import type { Queries } from '@/lib/db/client';
import { GENERALISATIONS } from '../graph/candidates';
import { undoableEdit } from '../graph/undoable-edit';
import { findScopeOfMemory, loadMemory, showMemory } from '../load-memories';
import type { StoredMemory } from '../stored';
import { commitChanges } from '../write/commit-changes';
import { draftChange, draftNew, type Draft, type MemoryDraft } from '../write/drafts';
import { findScopeOfTopic, findTopicNamed, loadTopic } from './load-topics';

/** Moves a concept or schema to a topic of its own scope, where sleep then leaves it. */
export async function fileMemory(
  ctx: Context,
  id: string,
  filing: Filing,
): Promise<Undoable<Memory>> {
  const scope = await openFoundScope(ctx, await findScopeOfMemory(ctx, id));
  if (filing.topic && (await findScopeOfTopic(ctx, filing.topic)).id !== scope.id) {
    throw invalidRequest('topic: belongs to another user or agent.');
  }
  return undoableEdit(ctx, async (occasion) => {
    await commitChanges(ctx, scope, occasion, async (db) => {
      const memory = await loadMemory(ctx, db, scope, id);
      return { drafts: await planFiling(ctx, db, scope, memory, filing), result: null };
    });
    return showMemory(ctx, scope, id);
  });
}

async function planFiling(
  ctx: Context,
  db: Queries,
  scope: Scope,
  memory: StoredMemory,
  { topic, name }: Filing,
): Promise<Draft[]> {
  if (!GENERALISATIONS.includes(memory.kind)) {
    throw invalidRequest('Only a concept or a schema has a topic.');
  }
  if (memory.status === 'trashed') {
    throw new DormouseError('conflict', 'This memory is in the trash. Restore it to move it.');
  }
  if (topic) return [draftFiling(memory, (await loadTopic(ctx, db, scope, topic)).id)];
  if (name === undefined) return [draftFiling(memory, null)];
  const known = await findTopicNamed(ctx, db, scope, name);
  if (known) return [draftFiling(memory, known.id)];
  const made = draftNew('topic', { name, status: 'active', corrected: true });
  return [made, draftFiling(memory, made.id)];
}

export function draftFiling(
  memory: StoredMemory,
  topicId: string | null,
  reason = 'Moved to another topic.',
): MemoryDraft {
  const draft = draftChange('memory', memory, { filed: true }, reason);
  if (topicId === null) delete draft.after.topicId;
  else draft.after.topicId = topicId;
  return draft;
}
