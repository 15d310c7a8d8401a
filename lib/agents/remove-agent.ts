import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import type { Agent } from '@/lib/core/schemas/agent';
import { getAgent } from './get-agent';
import { involving } from './runs-of';
import { OWN } from './scope';

/**
 * Final: its memories, history, recalls and sleeps go with it, and so do keys limited to it, the
 * runs that those made, and its users' runs. In other runs its tasks stay, without an agent.
 */
export async function removeAgent(ctx: Context, id: string): Promise<Agent> {
  permitAgent(ctx.caller, 'admin', id);
  const agent = await getAgent(ctx, id);
  await ctx.db.$transaction([
    // Scopes before their agent, as every other writer locks them.
    ctx.db.$executeRaw`SELECT FROM "Scope" WHERE "agentId" = ${id} ORDER BY id FOR UPDATE`,
    ctx.db.run.deleteMany({
      where: { OR: [{ agentId: id }, { userId: { not: OWN }, ...involving(id) }] },
    }),
    ctx.db.run.updateMany({ where: involving(id), data: { revision: { increment: 1 } } }),
    ctx.db.$executeRaw`
      UPDATE "Task" t SET revision = r.revision FROM "Run" r
      WHERE r.id = t."runId" AND t."agentId" = ${id}`,
    ctx.db.attempt.updateMany({
      where: { agentId: id },
      data: { agentId: null, usedIds: [], writtenIds: [], sleepId: null },
    }),
    ctx.db.apiKey.deleteMany({ where: { agentId: id } }),
    ctx.db.agent.deleteMany({ where: { id } }),
  ]);
  return agent;
}
