import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { chunksOf } from '@/lib/core/chunks';
import { notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Change } from '@/lib/core/schemas/change';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { SHOWN_CHANGES, type Sleep, type SleepSummary } from '@/lib/core/schemas/sleep';
import type { Sleep as SleepRow } from '@/lib/db/generated/client';
import { toChange } from '@/lib/memory/change-log';
import { abridge, type Proposal } from './report/proposal';
import { findSleep, toSummary, type Report } from './stored-sleep';

const SLICE_CHANGES = 50;

type Changes = Pick<Sleep, 'changes' | 'totalChanges'>;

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
  const sleeps: SleepSummary[] = [];
  for (const row of rows) sleeps.push(await toSummary(ctx, row));
  return pageOf(sleeps, await ctx.db.sleep.count({ where }), window);
}

export async function getSleepSummary(ctx: Context, id: string): Promise<SleepSummary> {
  return toSummary(ctx, await findSleep(ctx, id, 'reader'));
}

export async function getSleep(ctx: Context, id: string): Promise<Sleep> {
  const row = await findSleep(ctx, id, 'reader');
  const changes = await (row.preview ? readProposed : readLogged)(ctx, row);
  return { ...(await toSummary(ctx, row)), ...changes };
}

async function readProposed(ctx: Context, { id, body }: SleepRow): Promise<Changes> {
  const entries = await ctx.db.sleepEntry.findMany({ where: { sleepId: id } });
  const changes = entries
    .flatMap((entry) => (entry.body ? ctx.codec.open<Proposal>(entry.body).changes : []))
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  return {
    changes: changes.slice(0, SHOWN_CHANGES),
    totalChanges: ctx.codec.open<Report>(body).previewedChanges ?? changes.length,
  };
}

async function readLogged(ctx: Context, { id }: SleepRow): Promise<Changes> {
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
  return { changes, totalChanges: await ctx.db.change.count({ where }) };
}
