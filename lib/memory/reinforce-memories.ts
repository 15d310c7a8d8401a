import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Outcome } from '@/lib/core/schemas/feedback';
import { reinforce } from '@/lib/core/strength';
import type { Queries } from '@/lib/db/client';
import type { Bearings } from '@/lib/reasoning/weigh-perspectives';
import { loadMemories } from './load-memories';
import type { StoredMemory } from './stored';
import { commitChanges } from './write/commit-changes';
import { draftChange } from './write/drafts';

export interface Uses {
  /** A memory is counted once for one occasion, such as a recall. */
  occasionId: string;
  memoryIds: readonly string[];
  outcome?: Outcome;
  bearings: Bearings;
}

/** Strengthens those of the memories that lie in `scope`, and returns the ones newly counted. */
export async function reinforceMemories(ctx: Context, scope: Scope, uses: Uses): Promise<string[]> {
  const { result } = await commitChanges(ctx, scope, { cause: 'use' }, async (db) => {
    const counted = await db.use.findMany({ where: { occasionId: uses.occasionId } });
    const ids = [...new Set(uses.memoryIds)].filter(
      (id) => !counted.some((u) => u.memoryId === id),
    );
    const memories = (await loadMemories(ctx, db, [scope], ids)).filter(
      (m) => m.status !== 'trashed',
    );
    if (memories.length === 0) return { drafts: [], result: [] };
    return {
      drafts: memories
        .filter(({ status }) => status === 'archived')
        .map((memory) => draftChange('memory', memory, { status: 'active' }, 'It was used again.')),
      result: memories.map(({ id }) => id),
      async alongside(tx) {
        for (const memory of memories) await recordUse(ctx, tx, scope, memory, uses);
      },
    };
  });
  return result;
}

async function recordUse(
  ctx: Context,
  tx: Queries,
  scope: Scope,
  memory: StoredMemory,
  { occasionId, outcome, bearings }: Uses,
): Promise<void> {
  const day = Math.max(scope.activeDays, memory.strengthDay);
  const trace = reinforce(memory, { day, outcome, bearings }, scope.agent.settings);
  // Those that the agent no longer has must not pile up: an index limits the column's size.
  const perspectives = Object.entries(trace.perspectives).filter(([key]) =>
    scope.agent.perspectives.some((each) => each.key === key),
  );
  const at = ctx.now();
  await tx.memory.update({
    where: { id: memory.id },
    data: {
      ...trace,
      perspectives: Object.fromEntries(perspectives),
      lastUsedAt: at,
      // Out of the overflow, where the next sleep would not consider it for working memory.
      tier: memory.status === 'active' && memory.tier === 'overflow' ? 'archival' : undefined,
      successes: { increment: Number(outcome === 'success') },
      failures: { increment: Number(outcome === 'failure') },
    },
    select: { id: true },
  });
  await tx.use.create({
    data: { occasionId, memoryId: memory.id, outcome, strength: trace.strength, day, at },
  });
}
