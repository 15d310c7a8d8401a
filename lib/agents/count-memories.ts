import { LRUCache } from 'lru-cache';
import type { Context } from '@/lib/access/context';
import { perDatabase } from '@/lib/db/per-database';
import type { Scope } from './scope';

// An open dashboard asks every few seconds, and counting reads the whole scope.
const countedOf = perDatabase(
  () => new LRUCache<number, { revision: number; count: number }>({ max: 100_000 }),
);

/** Scope id → its active memories. */
export async function countActiveMemories(
  ctx: Context,
  scopes: readonly Pick<Scope, 'id' | 'revision'>[],
): Promise<Map<number, number>> {
  const counted = countedOf(ctx);
  const counts = new Map(scopes.map(({ id }) => [id, counted.get(id)?.count ?? 0]));
  const changed = scopes.filter(({ id, revision }) => counted.get(id)?.revision !== revision);
  if (changed.length === 0) return counts;
  const rows = await ctx.db.$queryRaw<{ id: number; revision: number; count: number }[]>`
    SELECT id, revision, (
      SELECT count(*)::int FROM "Memory" WHERE "scopeId" = s.id AND status = 'active'
    ) FROM "Scope" s WHERE id = ANY(${changed.map(({ id }) => id)}::int[])`;
  for (const { id, revision, count } of rows) {
    counted.set(id, { revision, count });
    counts.set(id, count);
  }
  return counts;
}
