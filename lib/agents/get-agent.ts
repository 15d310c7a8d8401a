import type { Context } from '@/lib/access/context';
import type { Agent } from '@/lib/core/schemas/agent';
import { countActiveMemories } from './count-memories';
import { findBrowsingScopes } from './find-scopes';

export async function getAgent(ctx: Context, id: string): Promise<Agent> {
  const { agent, scopes } = await findBrowsingScopes(ctx, id);
  const counts = await countActiveMemories(ctx, scopes);
  return {
    ...agent,
    perspectives: agent.perspectives.map(({ name, description }) => ({ name, description })),
    memories: [...counts.values()].reduce((sum, count) => sum + count, 0),
    revision: scopes.reduce((sum, scope) => sum + scope.revision + 1, 0),
    nextSleepAt: agent.nextSleepAt?.toISOString() ?? null,
    createdAt: agent.createdAt.toISOString(),
  };
}
