import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { LEARNED_KINDS, wasUndone } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { enqueueRebuild } from '@/lib/db/jobs';
import { loadMemories } from '@/lib/memory/load-memories';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { readRemains } from './learn/rebuild/remains';
import { rewordConcept } from './learn/rebuild/reword-concept';
import { rewordProcedure } from './procedures/reword-procedure';

/**
 * Rewords the concepts, schemas and procedures whose sources have changed. It always reasons
 * locally: a deletion must take effect whether or not a model answers, and should cost nothing.
 */
export async function rebuildConcepts(
  ctx: Context,
  agentId: string,
  signal: AbortSignal,
): Promise<void> {
  // Those in the trash too, since they can be restored.
  const stale = await ctx.db.memory.findMany({
    where: { scope: { agentId }, kind: { in: [...LEARNED_KINDS] }, stale: true },
    orderBy: { kind: 'asc' },
    select: { id: true, scopeId: true },
  });
  for (const { id, scopeId } of stale) {
    const scope = await findScopeById(ctx, scopeId);
    if (signal.aborted || (scope && !(await rebuildConcept(ctx, scope, id)))) {
      await enqueueRebuild(ctx.db, agentId);
      if (signal.aborted) return;
    }
  }
}

/** False when the concept or one of its sources changed meanwhile, which leaves it stale. */
async function rebuildConcept(ctx: Context, scope: Scope, id: string): Promise<boolean> {
  const [concept] = await loadMemories(ctx, ctx.db, [scope], [id]);
  if (!concept) return true;
  const involved = [id, ...concept.state.sources];
  const versionsIn = async (db: Queries): Promise<number | null> => {
    const where = { id: { in: involved } };
    return (await db.memory.aggregate({ where, _sum: { version: true } }))._sum.version;
  };
  const versions = await versionsIn(ctx.db);
  const remains = await readRemains(ctx, scope, concept.state);
  const fields =
    concept.kind === 'procedure'
      ? await rewordProcedure(ctx, scope, concept, remains)
      : await rewordConcept(ctx, concept, remains);
  // A theme would keep sleep from forming an undone one again.
  if (wasUndone(concept.state)) delete fields.theme;
  const { result } = await commitChanges(ctx, scope, { cause: 'rebuild' }, async (db) => {
    const isCurrent =
      (await versionsIn(db)) === versions &&
      (await db.memory.count({ where: { id, version: concept.version } })) > 0;
    if (!isCurrent) return { drafts: [], result: false };
    return {
      drafts: [draftChange('memory', concept, fields, 'One of its sources changed.')],
      result: true,
      alongside: (tx) => tx.memory.update({ where: { id }, data: { stale: false } }),
    };
  });
  return result;
}
