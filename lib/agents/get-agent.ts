import type { Context } from '@/lib/access/context';
import type { Agent } from '@/lib/core/schemas/agent';
import { countActiveMemories } from './count-memories';
import { findScopeHeads } from './scope-heads';

export async function getAgent(ctx: Context, id: string): Promise<Agent> {
  const { agent, scopes } = await findScopeHeads(ctx, id);
  const counts = await countActiveMemories(ctx, scopes);
  const own = scopes.find(({ user }) => user === null);
  return {
    ...agent,
    perspectives: agent.perspectives.map(({ name, description }) => ({ name, description })),
    memories: [...counts.values()].reduce((sum, count) => sum + count, 0),
    ownMemories: (own && counts.get(own.id)) ?? 0,
    users: scopes.filter(({ user }) => user !== null).length,
    revision: scopes.reduce((sum, scope) => sum + scope.revision + 1, 0),
    nextSleepAt: agent.nextSleepAt?.toISOString() ?? null,
    createdAt: agent.createdAt.toISOString(),
  };
}
