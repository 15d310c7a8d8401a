import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { FADE_REASONS, fadeCauseOf } from '@/lib/core/fading';
import { fadeTo } from '@/lib/core/strength';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { draftChange, type Draft } from '@/lib/memory/write/drafts';
import type { Ledger } from '../ledger';
import { findExpired, findWeak, findWeakest } from './find-fading';

const COMMIT_ROWS = 20;

/** Archives what has expired or faded, and then the weakest of what is over capacity. */
export async function fade(
  ctx: Context,
  scope: Scope,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<void> {
  const { settings } = scope.agent;
  const draftFading = (memory: StoredMemory, isSurplus: boolean): Draft[] => {
    const { strength } = fadeTo(memory, scope.activeDays, settings);
    const cause = fadeCauseOf(memory.state, { strength, isSurplus, now: ctx.now() }, settings);
    return cause
      ? [draftChange('memory', memory, { status: 'archived' }, FADE_REASONS[cause])]
      : [];
  };
  let staying = await ctx.db.memory.count({ where: { scopeId: scope.id, status: 'active' } });
  const archive = async (ids: string[], isSurplus = false): Promise<void> => {
    for (const slice of chunksOf(ids, COMMIT_ROWS)) {
      signal.throwIfAborted();
      const archived = await ledger.commit(
        scope,
        async (db) => {
          const memories = await loadMemories(ctx, db, [scope], slice);
          const drafts = memories.flatMap((memory) => draftFading(memory, isSurplus));
          return { drafts, result: drafts.length };
        },
        'faded',
      );
      staying -= archived ?? 0;
    }
  };

  const expired = new Set(await findExpired(ctx, scope));
  await archive([...expired]);
  for await (const weak of findWeak(ctx, scope))
    await archive(weak.filter((id) => !expired.has(id)));
  if (staying <= settings.capacity) return;
  await archive(await findWeakest(ctx, scope, staying - settings.capacity), true);
}
