import type { Context } from '@/lib/access/context';
import { invalidRequest } from '@/lib/core/errors';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryRevision } from '@/lib/core/schemas/memory-requests';
import { editMemory } from '../edit-memory';
import { getMemory } from '../load-memories';

/** An edit that may also set a procedure's record, which as bookkeeping has no versions. */
export async function reviseMemory(
  ctx: Context,
  id: string,
  { successes, failures, ...edit }: MemoryRevision,
): Promise<Memory> {
  if (successes === undefined && failures === undefined) return editMemory(ctx, id, edit);
  const { kind } = await getMemory(ctx, id);
  if (kind !== 'procedure') {
    const field = successes === undefined ? 'failures' : 'successes';
    throw invalidRequest(`${field}: the kind ${kind} has no such field.`);
  }
  await editMemory(ctx, id, edit);
  await ctx.db.memory.updateMany({ where: { id }, data: { successes, failures } });
  return getMemory(ctx, id);
}
