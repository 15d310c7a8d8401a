import type { Context } from '@/lib/access/context';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { countActiveMemories } from './count-memories';
import { toAgent } from './get-agent';
import { readScopeHeads } from './scope-heads';
import { readAgent } from './stored-agent';

export async function listAgents(ctx: Context, query: PageQuery): Promise<Page<Agent>> {
  const where = { id: ctx.caller.agent ?? undefined };
  const window = pageWindow(query);
  const rows = await ctx.db.agent.findMany({
    where,
    orderBy: { id: 'asc' },
    ...window,
  });
  const heads = await readScopeHeads(
    ctx,
    rows.map(({ id }) => id),
  );
  const counts = await countActiveMemories(ctx, [...heads.values()].flat());
  const agents = rows.map((row) =>
    toAgent(readAgent(ctx.codec, row), heads.get(row.id) ?? [], counts),
  );
  return pageOf(agents, await ctx.db.agent.count({ where }), window);
}
