import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import type { Agent } from '@/lib/core/schemas/agent';
import { getAgent } from './get-agent';

/** Final: its memories, history, recalls and sleeps go with it, and so do keys limited to it. */
export async function removeAgent(ctx: Context, id: string): Promise<Agent> {
  permitAgent(ctx.caller, 'admin', id);
  const agent = await getAgent(ctx, id);
  await ctx.db.$transaction([
    // Scopes before their agent, as every other writer locks them.
    ctx.db.$executeRaw`SELECT FROM "Scope" WHERE "agentId" = ${id} ORDER BY id FOR UPDATE`,
    ctx.db.apiKey.deleteMany({ where: { agentId: id } }),
    ctx.db.agent.deleteMany({ where: { id } }),
  ]);
  return agent;
}
