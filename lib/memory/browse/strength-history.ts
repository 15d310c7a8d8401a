import type { Context } from '@/lib/access/context';
import type { StrengthHistory } from '@/lib/core/schemas/browse';
import type { Outcome } from '@/lib/core/schemas/feedback';
import { INITIAL_STRENGTH, reinforce } from '@/lib/core/strength';
import { findScopeOfMemory, loadMemory } from '../load-memories';
import { toMemory } from '../stored';

const MOST_USES = 200;

/** A memory's strength from its start to today. Between two uses it only fades. */
export async function getStrengthHistory(ctx: Context, id: string): Promise<StrengthHistory> {
  const scope = await findScopeOfMemory(ctx, id);
  const memory = await loadMemory(ctx, ctx.db, scope, id);
  const rows = await ctx.db.use.findMany({
    where: { memoryId: id },
    orderBy: [{ at: 'desc' }, { strength: 'desc' }],
    take: MOST_USES,
  });
  const { settings } = scope.agent;
  const atFloor = { strength: settings.archiveBelow, strengthDay: 0, perspectives: {}, uses: 0 };
  const uses = rows.reverse().map(({ at, strength, outcome: stored }) => {
    const outcome = stored as Outcome | null;
    const use = { day: 0, outcome: outcome ?? undefined, bearings: {} };
    const gain = reinforce(atFloor, use, settings).strength - atFloor.strength;
    return { at: at.toISOString(), before: Math.max(0, strength - gain), after: strength, outcome };
  });
  const [first] = uses;
  // The first use wrote over the strength that it started with, which was at least what was left.
  const born = first ? Math.max(INITIAL_STRENGTH, first.before) : memory.strength;
  return {
    since:
      first && memory.uses > uses.length
        ? { at: first.at, strength: first.before }
        : { at: memory.createdAt.toISOString(), strength: born },
    uses,
    now: { at: ctx.now().toISOString(), strength: toMemory(memory, scope).strength },
  };
}
