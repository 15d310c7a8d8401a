import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { tierSchema, type Tier } from '@/lib/core/schemas/memory';
import { assignTiers } from '@/lib/core/tiers';
import { withNextRevision, withScopeLock } from '@/lib/memory/write/scope-lock';
import { findInTier, type Placed } from './tier-candidates';

const REFILL_MEMORIES = 500;
const READ_MEMORIES = 2_000;
const SLICE_MEMORIES = 50;

interface Move {
  id: string;
  from: Tier;
  to: Tier;
}

/**
 * The moves that bring a scope's tiers back within their budgets. Writing or using a memory has
 * already lifted it out of the overflow, and the rest only fade, so that need not be read in full.
 */
export async function planTiers(ctx: Context, scope: Scope): Promise<Move[]> {
  const candidates = [
    ...(await readTier(ctx, scope, 'working')),
    ...(await readTier(ctx, scope, 'archival')),
    ...(await findInTier(ctx, scope, 'overflow', REFILL_MEMORIES)),
  ];
  const assigned = assignTiers(candidates, scope.agent.settings);
  return candidates
    .map(({ id, tier }) => ({ id, from: tier, to: assigned.get(id) ?? tier }))
    .filter(({ from, to }) => from !== to);
}

/** After a bulk load a tier holds all that was loaded. */
async function readTier(ctx: Context, scope: Scope, tier: Tier): Promise<Placed[]> {
  const pages = [await findInTier(ctx, scope, tier, READ_MEMORIES)];
  for (let last; (last = pages.at(-1)?.[READ_MEMORIES - 1]);) {
    pages.push(await findInTier(ctx, scope, tier, READ_MEMORIES, last.id));
  }
  return pages.flat();
}

/**
 * Each rise of the scope's revision makes recalls catch up. So it rises only for a move that shows in
 * prompts, and for the last, which tells those who watch the tiers.
 */
export async function arrangeTiers(
  ctx: Context,
  scope: Scope,
  signal: AbortSignal,
): Promise<{ promoted: number; demoted: number }> {
  const moves = await planTiers(ctx, scope);
  const tiers = tierSchema.options;
  let left = moves.length;
  for (const tier of tiers) {
    const moved = moves.filter(({ to }) => to === tier);
    for (const slice of chunksOf(moved, SLICE_MEMORIES)) {
      left -= slice.length;
      const ids = slice.map(({ id }) => id);
      const showsInPrompts = tier === 'working' || slice.some(({ from }) => from === 'working');
      const isLast = left === 0 || signal.aborted;
      // One that was written since it was read keeps the tier which that write gave it.
      await (showsInPrompts || isLast ? withNextRevision : withScopeLock)(ctx, scope, (tx) =>
        tx.memory.updateMany({
          where: { id: { in: ids }, revision: { lte: scope.revision } },
          data: { tier },
        }),
      );
      if (isLast) signal.throwIfAborted();
    }
  }
  const promoted = moves.filter(({ from, to }) => tiers.indexOf(to) < tiers.indexOf(from)).length;
  return { promoted, demoted: moves.length - promoted };
}
