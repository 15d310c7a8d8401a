import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Undoable } from '@/lib/core/schemas/graph';
import type { Occasion } from '../write/commit-changes';

/** Gives the commits of one edit a group, and adds it to the answer if they changed anything. */
export async function undoableEdit<Changed extends object>(
  ctx: Context,
  edit: (occasion: Occasion) => Promise<Changed>,
): Promise<Undoable<Changed>> {
  const group = uuid();
  const changed = await edit({ cause: 'edit', group });
  const logged = await ctx.db.change.findFirst({ where: { groupId: group }, select: { id: true } });
  return { ...changed, group: logged && group };
}
