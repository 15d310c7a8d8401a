import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { saysTheSame, withFields } from '@/lib/core/memory-state';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryEdit } from '@/lib/core/schemas/memory-requests';
import { changeMemory } from './change-memory';
import { draftRevival } from './revive';
import { checkVersion, draftChange } from './write/drafts';

/** Changes the given fields only. A change to what the memory says marks it as corrected. */
export function editMemory(ctx: Context, id: string, edit: MemoryEdit): Promise<Memory> {
  const { version, reason, ...fields } = edit;
  return changeMemory(ctx, id, (memory) => {
    checkVersion(memory, version);
    if (memory.status === 'trashed') {
      throw new DormouseError('conflict', 'This memory is in the trash. Restore it to edit it.');
    }
    const edited = withFields(memory.state, fields);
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
