import { MAX as MAX_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Tier } from '@/lib/core/schemas/memory';
import type { TierCandidate } from '@/lib/core/tiers';
import { direct } from '@/lib/db/direct';
import { scopesSql, strengthSql } from '@/lib/memory/strength-sql';

export type Placed = TierCandidate & { tier: Tier };

/** The scope's active memories in one tier, the newest first, without their text. */
export function findInTier(
  ctx: Context,
  scope: Scope,
  tier: Tier,
  limit?: number,
  beforeId: string = MAX_UUID,
): Promise<Placed[]> {
  return direct(ctx.db).$queryRaw<Placed[]>`
    SELECT m.id, m.kind, m.tier, m.pinned, m.corrected, m.importance, m.uses, m."promptBytes",
      ${strengthSql(scope.agent.settings)} AS strength
    FROM ${scopesSql([scope])}, LATERAL (
      SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id} AND status = 'active'
        AND tier = ${tier}::"Tier" AND id < ${beforeId}::uuid
      ORDER BY id DESC LIMIT ${limit ?? null}
    ) m ORDER BY m.id DESC`;
}
