import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { purposeSchema, type ModelFailure } from '@/lib/core/schemas/model';
import { NO_AGENT } from '@/lib/reasoning/means';
import type { Context } from '../context';
import { permitInstallation } from '../permit';

export async function listFailures(ctx: Context, query: PageQuery): Promise<Page<ModelFailure>> {
  permitInstallation(ctx.caller, 'admin');
  const window = pageWindow(query);
  const rows = await ctx.db.modelFailure.findMany({ orderBy: { id: 'desc' }, ...window });
  const failures = rows.map(({ id, at, agentId, purpose, model, cause }) => ({
    id: String(id),
    at: at.toISOString(),
    agent: agentId === NO_AGENT ? null : agentId,
    purpose: purposeSchema.parse(purpose),
    model,
    cause,
  }));
  return pageOf(failures, await ctx.db.modelFailure.count(), window);
}
