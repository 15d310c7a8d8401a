import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from './find-scopes';
import { OWN, visibleTo, type Scope } from './scope';
import type { StoredAgent } from './stored-agent';

export type ScopeHead = Pick<Scope, 'id' | 'user' | 'revision' | 'activeDays'>;

/**
 * `findBrowsingScopes` with just enough of each scope to count in it. An open dashboard asks every
 * few seconds, and an agent can have thousands of users.
 */
export async function findScopeHeads(
  ctx: Context,
  agentId: string,
  { user, own }: { user?: string; own?: boolean } = {},
): Promise<{ agent: StoredAgent; scopes: ScopeHead[] }> {
  if (user !== undefined || own) return findBrowsingScopes(ctx, agentId, { user, own });
  const { agent } = await findBrowsingScopes(ctx, agentId, { own: true });
  const rows = await ctx.db.scope.findMany({
    where: { ...visibleTo(ctx.caller), agentId },
    select: { id: true, userId: true, revision: true, activeDays: true },
    orderBy: { userId: 'asc' },
  });
  const scopes = rows.map(({ userId, ...row }) => ({
    ...row,
    user: userId === OWN ? null : userId,
  }));
  return { agent, scopes };
}
