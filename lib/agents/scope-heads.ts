import type { Context } from '@/lib/access/context';
import { canSee } from '@/lib/access/permit';
import { Prisma } from '@/lib/db/generated/client';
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
  return { agent, scopes: (await readScopeHeads(ctx, [agentId])).get(agentId) ?? [] };
}

/** Agent id → those of its scopes that the caller may see. */
export async function readScopeHeads(
  { db, caller }: Context,
  agentIds: readonly string[],
): Promise<Map<string, ScopeHead[]>> {
  const visible = agentIds.filter((agent) => canSee(caller, { agent, user: null }));
  const ofUser =
    caller.user === null ? Prisma.empty : Prisma.sql`AND "userId" IN (${OWN}, ${caller.user})`;
  // One JSON value is read many times faster than as many rows.
  const rows = await db.$queryRaw<{ agent: string; scopes: ScopeHead[] }[]>`
    SELECT agent, (
      SELECT coalesce(json_agg(s), '[]') FROM (
        SELECT id, nullif("userId", ${OWN}) AS user, revision, "activeDays" FROM "Scope"
        WHERE "agentId" = agent ${ofUser} ORDER BY "userId"
      ) s
    ) AS scopes FROM unnest(${visible}::text[]) AS agent`;
  return new Map(rows.map(({ agent, scopes }) => [agent, scopes]));
}
