import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from './find-scopes';
import { OWN, type Scope } from './scope';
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
  const isNarrow = user !== undefined || own || ctx.caller.user !== null;
  if (isNarrow) return findBrowsingScopes(ctx, agentId, { user, own });
  const { agent } = await findBrowsingScopes(ctx, agentId, { own: true });
  // One JSON value is read many times faster than as many rows.
  const [{ scopes }] = await ctx.db.$queryRaw<[{ scopes: ScopeHead[] }]>`
    SELECT coalesce(json_agg(s), '[]') AS scopes FROM (
      SELECT id, nullif("userId", ${OWN}) AS user, revision, "activeDays" FROM "Scope"
      WHERE "agentId" = ${agentId} ORDER BY "userId"
    ) s`;
  return { agent, scopes };
}
