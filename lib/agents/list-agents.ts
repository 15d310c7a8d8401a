import type { Context } from '@/lib/access/context';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { getAgent } from './get-agent';

export async function listAgents(ctx: Context, query: PageQuery): Promise<Page<Agent>> {
  const where = { id: ctx.caller.agent ?? undefined };
  const window = pageWindow(query);
  const rows = await ctx.db.agent.findMany({
    where,
    select: { id: true },
    orderBy: { id: 'asc' },
    ...window,
  });
  const agents = await Promise.all(rows.map(({ id }) => getAgent(ctx, id)));
  return pageOf(agents, await ctx.db.agent.count({ where }), window);
}
