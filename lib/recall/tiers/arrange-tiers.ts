import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { tierSchema } from '@/lib/core/schemas/memory';
import { assignTiers } from '@/lib/core/tiers';
import { withNextRevision } from '@/lib/memory/write/scope-lock';
import { findInTier } from './tier-candidates';

const REFILL_MEMORIES = 500;
const SLICE_MEMORIES = 100;

/**
 * Brings a scope's tiers back within their budgets. Writing or using a memory has already lifted
 * it out of the overflow, and the rest only fade, so the overflow need not be read in full.
 */
export async function arrangeTiers(ctx: Context, scope: Scope): Promise<void> {
  const candidates = [
    ...(await findInTier(ctx, scope, 'working')),
    ...(await findInTier(ctx, scope, 'archival')),
    ...(await findInTier(ctx, scope, 'overflow', REFILL_MEMORIES)),
  ];
  const assigned = assignTiers(candidates, scope.agent.settings);
  for (const tier of tierSchema.options) {
    const moved = candidates.filter((each) => each.tier !== tier && assigned.get(each.id) === tier);
    for (const slice of chunksOf(moved, SLICE_MEMORIES)) {
      const ids = slice.map(({ id }) => id);
      // One that was written since it was read keeps the tier which that write gave it.
      await withNextRevision(ctx, scope, (tx) =>
        tx.memory.updateMany({
          where: { id: { in: ids }, revision: { lte: scope.revision } },
          data: { tier },
        }),
      );
    }
  }
}
