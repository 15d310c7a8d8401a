import type { Context } from '@/lib/access/context';

/** Scope id → its active memories; a scope with none is absent. */
export async function countActiveMemories(
  ctx: Context,
  scopes: readonly { id: number }[],
): Promise<Map<number, number>> {
  const rows = await ctx.db.$queryRaw<{ scopeId: number; count: number }[]>`
    SELECT "scopeId", count(*)::int FROM "Memory"
    WHERE "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[]) AND status = 'active'
    GROUP BY "scopeId"`;
  return new Map(rows.map(({ scopeId, count }) => [scopeId, count]));
}
