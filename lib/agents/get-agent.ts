import type { Context } from '@/lib/access/context';
import type { Agent } from '@/lib/core/schemas/agent';
import { countActiveMemories } from './count-memories';
import { findScopeHeads, type ScopeHead } from './scope-heads';
import type { StoredAgent } from './stored-agent';

export async function getAgent(ctx: Context, id: string): Promise<Agent> {
  const { agent, scopes } = await findScopeHeads(ctx, id);
  return toAgent(agent, scopes, await countActiveMemories(ctx, scopes));
}

/** `scopes` are those of its own that the caller may see, and `counts` holds at least theirs. */
export function toAgent(
  agent: StoredAgent,
  scopes: readonly ScopeHead[],
  counts: ReadonlyMap<number, number>,
): Agent {
  const own = scopes.find(({ user }) => user === null);
  return {
    ...agent,
    perspectives: agent.perspectives.map(({ name, description }) => ({ name, description })),
    memories: scopes.reduce((sum, { id }) => sum + (counts.get(id) ?? 0), 0),
    ownMemories: (own && counts.get(own.id)) ?? 0,
    users: scopes.filter(({ user }) => user !== null).length,
    revision: scopes.reduce((sum, scope) => sum + scope.revision + 1, 0),
    nextSleepAt: agent.nextSleepAt?.toISOString() ?? null,
    createdAt: agent.createdAt.toISOString(),
  };
}
