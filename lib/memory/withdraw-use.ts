import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { loadMemories } from './load-memories';
import { withNextRevision } from './write/scope-lock';

/** Takes back one use that had no outcome: its count, and its boost as a share of each strength. */
export async function withdrawUse(
  ctx: Context,
  scope: Scope,
  use: { occasionId: string; memoryId: string },
): Promise<void> {
  await withNextRevision(ctx, scope, async (tx) => {
    const [memory] = await loadMemories(ctx, tx, [scope], [use.memoryId]);
    const row = await tx.use.findUnique({ where: { occasionId_memoryId: use } });
    if (!memory || !row) return;
    await tx.use.deleteMany({ where: use });
    const last = await tx.use.aggregate({ where: { memoryId: memory.id }, _max: { at: true } });
    const kept = Math.max(0, 1 - scope.agent.settings.useBoost / memory.strength);
    const perspectives = Object.entries(memory.perspectives).map(
      ([key, s]) => [key, s * kept] as const,
    );
    await tx.memory.updateMany({
      where: { id: memory.id },
      data: {
        uses: { decrement: 1 },
        strength: memory.strength * kept,
        perspectives: Object.fromEntries(perspectives),
        lastUsedAt: last._max.at,
      },
    });
  });
}
