import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { pageOf, pageWindow } from '@/lib/core/paging';
import { LIVE_RUN_STATUSES } from '@/lib/core/runs/state';
import type { Page } from '@/lib/core/schemas/common';
import type { Run, RunSummary } from '@/lib/core/schemas/run';
import type { RunsQuery } from '@/lib/core/schemas/run-requests';
import type { Prisma } from '@/lib/db/generated/client';
import { findRun, permitRunUser, visibleRuns } from '../find';
import { openRun, openTask, toRunSummary, toTaskSummary } from '../stored';

function statusFilter(status: RunsQuery['status']): Prisma.RunWhereInput['status'] {
  if (status === 'live') return { in: LIVE_RUN_STATUSES };
  return status === 'finished' ? { notIn: LIVE_RUN_STATUSES } : status;
}

export async function listRuns(ctx: Context, query: RunsQuery): Promise<Page<RunSummary>> {
  const { status, agent } = query;
  const user = permitRunUser(ctx.caller, 'reader', query.user);
  if (agent !== undefined) permitAddress(ctx.caller, 'reader', { agent });
  const window = pageWindow(query);
  const where: Prisma.RunWhereInput = {
    ...visibleRuns(ctx.caller),
    userId: user ?? undefined,
    status: statusFilter(status),
    tasks: agent === undefined ? undefined : { some: { agentId: agent } },
  };
  const rows = await ctx.db.run.findMany({ where, orderBy: { id: 'desc' }, ...window });
  const runs = rows.map((row) => toRunSummary(openRun(ctx.codec, row)));
  return pageOf(runs, await ctx.db.run.count({ where }), window);
}

/** The run is read before its tasks, so a reader that goes on from its revision misses nothing. */
export async function getRun(ctx: Context, id: string, since = 0): Promise<Run> {
  const run = await findRun(ctx, id, 'reader');
  const rows = await ctx.db.task.findMany({
    where: { runId: id, revision: { gt: since } },
    orderBy: { position: 'asc' },
  });
  return {
    ...toRunSummary(run),
    tasks: rows.map((row) => toTaskSummary(openTask(ctx.codec, row))),
  };
}
