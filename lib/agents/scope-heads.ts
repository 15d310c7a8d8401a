import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from './find-scopes';
import { OWN, visibleTo, type Scope } from './scope';
import type { StoredAgent } from './stored-agent';

export type ScopeHead = Pick<Scope, 'id' | 'user' | 'revision'>;

/**
 * An agent with just enough of each scope that the caller may see to count in it. An open dashboard
 * asks every few seconds, and an agent can have thousands of users.
 */
export async function findScopeHeads(
  ctx: Context,
  agentId: string,
): Promise<{ agent: StoredAgent; scopes: ScopeHead[] }> {
  const { agent } = await findBrowsingScopes(ctx, agentId, { own: true });
  const rows = await ctx.db.scope.findMany({
    where: { ...visibleTo(ctx.caller), agentId },
    select: { id: true, userId: true, revision: true },
  });
  const scopes = rows.map(({ userId, ...row }) => ({
    ...row,
    user: userId === OWN ? null : userId,
  }));
  return { agent, scopes };
}
