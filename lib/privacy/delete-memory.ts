import type { Context } from '@/lib/access/context';
import { invalidRequest } from '@/lib/core/errors';
import type { Deleted } from '@/lib/core/schemas/curation';
import type { MemoryDeletion } from '@/lib/core/schemas/memory-requests';
import { trashMemory } from '@/lib/memory/trash-memory';
import { eraseMemory } from './erase-memory';

export function deleteMemory(ctx: Context, id: string, options: MemoryDeletion): Promise<Deleted> {
  if (options.erase) return eraseMemory(ctx, id, options);
  // A caller who only meant to look must not find the memory in the trash.
  if (options.preview) throw invalidRequest('preview: needs erase=true.');
  return trashMemory(ctx, id, options);
}
