import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { labelOf } from '@/lib/core/label';
import type { StateFields } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';

import type { Queries } from '@/lib/db/client';
import { enqueueRebuild } from '@/lib/db/jobs';
import { toChange } from '@/lib/memory/change-log';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { excerptOf } from '@/lib/reasoning/excerpt';
import { boundedWording, supportedAt, unlistedInstances } from './draft-concept';
import { themeOf } from './learn/knowledge';
import { readSources } from './reading';

const RETIRED = 'Too few of its sources are left to support it.';

/**
 * Rewords the concepts whose sources were edited, trashed or restored. It always reasons locally:
 * a deletion must take effect whether or not a model answers, and should cost nothing.
 */
export async function rebuildConcepts(
  ctx: Context,
  agentId: string,
  signal: AbortSignal,
): Promise<void> {
  // Those in the trash too, since they can be restored.
  const stale = await ctx.db.memory.findMany({
    where: { scope: { agentId }, kind: 'concept', stale: true },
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
  const reworded = concept.state.reasoner ? await reword(ctx, scope, concept) : {};
  // A person who corrected its label or its conditions did not vouch for the quotation.
  const { content = concept.state.content } = reworded;
  const fields = concept.corrected ? { content } : reworded;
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

/** A trashed source stays listed but uncounted, so that restoring it rebuilds the concept again. */
async function reword(ctx: Context, scope: Scope, { state }: StoredMemory): Promise<StateFields> {
  const { restate } = await import('@/lib/reasoning/local/restate');
  const remaining = await readSources(ctx, scope, state.sources, { withVectors: true });
  const unlisted = unlistedInstances(state);
  const { support, wording } = await restate(ctx.embedder, {
    label: labelOf(state),
    theme: themeOf(state),
    remaining,
    withdrawn: await readWithdrawn(ctx, state),
    unlisted,
  });
  const strayed = remaining.map(({ id }) => id).filter((id) => !support.includes(id));
  const instances = support.length + unlisted;
  if (!wording) {
    // An archived memory can still be recalled, which is why a retired one is superseded instead.
    const status = state.pinned || state.status === 'trashed' ? state.status : 'superseded';
    return { status, instances, content: RETIRED, confidence: 0, conditions: [], exceptions: [] };
  }
  return {
    ...boundedWording(wording),
    instances,
    sources: state.sources.filter((id) => !strayed.includes(id)),
    reasoner: 'local',
    at: supportedAt(remaining.filter(({ id }) => support.includes(id))),
    status: state.status === 'superseded' ? 'active' : state.status,
  };
}

/** The earlier wordings of its sources, and those in the trash. */
async function readWithdrawn(ctx: Context, { sources }: MemoryState): Promise<string[]> {
  const changes = await ctx.db.change.findMany({
    where: { entityId: { in: sources }, action: { in: ['edited', 'trashed'] } },
    select: { id: true },
  });
  const texts: string[] = [];
  for (const where of changes) {
    const row = await ctx.db.change.findUnique({ where });
    const change = row && toChange(ctx.codec, row);
    if (change?.entity === 'memory' && change.before) texts.push(excerptOf(change.before.content));
  }
  return texts;
}
