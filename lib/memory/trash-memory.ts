import type { Context } from '@/lib/access/context';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryDeletion } from '@/lib/core/schemas/memory-requests';
import { changeMemory } from './change-memory';
import { loadMemories } from './load-memories';
import { draftChange } from './write/drafts';

/** Moves a memory to the trash, and on request the messages of its scope that it came from. */
export function trashMemory(
  ctx: Context,
  id: string,
  options: MemoryDeletion = {},
): Promise<Memory> {
  return changeMemory(ctx, id, async (memory, db, scope) => {
    const sources = await loadMemories(
      ctx,
      db,
      [scope],
      options.sources ? memory.state.sources : [],
    );
    return [memory, ...sources.filter(({ kind }) => kind === 'episode')].map((each) =>
      draftChange('memory', each, { status: 'trashed' }),
    );
  });
}
