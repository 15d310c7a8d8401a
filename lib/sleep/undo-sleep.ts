import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import type { Sleep } from '@/lib/core/schemas/sleep';
import { undoGroup } from '@/lib/memory/undo-group';
import { getSleep } from './get-sleeps';
import { findSleep, isUnfinished } from './stored-sleep';

/** Its episodes stay learned: otherwise a trigger would at once do again what was just undone. */
export async function undoSleep(ctx: Context, id: string): Promise<Sleep> {
  const sleep = await findSleep(ctx, id, 'curator');
  if (sleep.preview) {
    throw new DormouseError('conflict', 'This sleep is a preview, so it changed nothing.');
  }
  if (isUnfinished(sleep)) {
    throw new DormouseError(
      'conflict',
      `This sleep is ${sleep.status}. Undo it once it has ended.`,
    );
  }
  if (sleep.status !== 'undone') {
    await undoGroup(ctx, id, 'The sleep was undone.');
    await ctx.db.sleep.updateMany({ where: { id }, data: { status: 'undone' } });
  }
  return getSleep(ctx, id);
}
