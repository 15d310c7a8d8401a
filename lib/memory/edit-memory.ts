import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import { sentenceWithValue } from '@/lib/core/facts/with-value';
import { saysTheSame, withFields } from '@/lib/core/memory-state';
import type { Memory, MemoryState } from '@/lib/core/schemas/memory';
import type { MemoryEdit } from '@/lib/core/schemas/memory-requests';
import { changeMemory } from './change-memory';
import { parseFact } from './facts/parse-fact';
import { draftRevival } from './revive';
import { checkVersion, draftChange } from './write/drafts';

/** Changes the given fields only. A change to what the memory says marks it as corrected. */
export function editMemory(ctx: Context, id: string, edit: MemoryEdit): Promise<Memory> {
  const { version, reason, ...fields } = edit;
  return changeMemory(ctx, id, async (memory, _db, scope) => {
    checkVersion(memory, version);
    if (memory.status === 'trashed') {
      throw new DormouseError('conflict', 'This memory is in the trash. Restore it to edit it.');
    }
    const edited = await withFittingParts(scope, memory.state, withFields(memory.state, fields));
    const after = { ...edited, corrected: edited.corrected || !saysTheSame(memory.state, edited) };
    // The words are now the caller's, so a rebuild has no quotation of its own to take back.
    if (after.content !== memory.state.content) delete after.reasoner;
    // What is pinned or corrected is never archived.
    const revived = memory.status === 'archived' && (after.pinned || after.corrected);
    const draft = revived
      ? draftRevival(memory, {}, reason)
      : draftChange('memory', memory, {}, reason);
    return [{ ...draft, after: { ...after, status: draft.after.status } }];
  });
}

/** A fact's sentence and its value must agree, also when a person changes only one of them. */
async function withFittingParts(
  scope: Scope,
  before: MemoryState,
  after: MemoryState,
): Promise<MemoryState> {
  const { value, content } = before;
  if (!value || after.subject !== before.subject || after.attribute !== before.attribute)
    return after;
  if (after.content === content) {
    const isNewValue = after.value && after.value !== value;
    return {
      ...after,
      content: (isNewValue && sentenceWithValue(before, after.value!)) || content,
    };
  }
  if (after.value !== value) return after;
  const parts = await parseFact(scope, after);
  return { ...after, ...(parts ?? { value: after.content.includes(value) ? value : null }) };
}
