import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { chunksOf } from '@/lib/core/chunks';
import { notFound } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Change } from '@/lib/core/schemas/change';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { SHOWN_CHANGES, type Sleep, type SleepSummary } from '@/lib/core/schemas/sleep';
import { toChange } from '@/lib/memory/change-log';
import { findSleep, toSummary, type Report } from './stored-sleep';

const SLICE_CHANGES = 50;

/** The newest first. */
export async function listSleeps(
  ctx: Context,
  agentId: string,
  query: PageQuery,
): Promise<Page<SleepSummary>> {
  permitAgent(ctx.caller, 'reader', agentId);
  if (!(await ctx.db.agent.count({ where: { id: agentId } }))) throw notFound('agent', agentId);
  const where = { agentId };
  const window = pageWindow(query);
  const orderBy = [{ createdAt: 'desc' }, { id: 'desc' }] as const;
  const rows = await ctx.db.sleep.findMany({ where, orderBy: [...orderBy], ...window });
  const sleeps = rows.map((row) => toSummary(ctx.codec, row));
  return pageOf(sleeps, await ctx.db.sleep.count({ where }), window);
}

export async function getSleep(ctx: Context, id: string): Promise<Sleep> {
  const row = await findSleep(ctx, id, 'reader');
  const { previewed } = ctx.codec.open<Report>(row.body);
  if (previewed) return { ...toSummary(ctx.codec, row), ...previewed };

  const where = { groupId: id };
  const orderBy = { id: 'asc' } as const;
  const shown = await ctx.db.change.findMany({
    where,
    orderBy,
    select: { id: true },
    take: SHOWN_CHANGES,
  });
  const changes: Change[] = [];
  for (const slice of chunksOf(shown, SLICE_CHANGES)) {
    const ids = slice.map((change) => change.id);
    const rows = await ctx.db.change.findMany({ where: { id: { in: ids } }, orderBy });
    changes.push(...rows.map((change) => abridge(toChange(ctx.codec, change))));
  }
  const totalChanges = await ctx.db.change.count({ where });
  return { ...toSummary(ctx.codec, row), changes, totalChanges };
}

/** A sleep can archive hundreds of memories of a megabyte each. Their history has the whole text. */
export function abridge(change: Change): Change {
  if (change.entity !== 'memory') return change;
  const cut = (state: MemoryState): MemoryState =>
    state.content.length > LIMITS.fieldChars
      ? { ...state, content: shorten(state.content, LIMITS.fieldChars) }
      : state;
  return { ...change, before: change.before && cut(change.before), after: cut(change.after) };
}
