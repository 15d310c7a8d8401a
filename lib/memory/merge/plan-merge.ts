import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { invalidRequest } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import { withFields } from '@/lib/core/memory-state';
import type { Kind, MemoryState } from '@/lib/core/schemas/memory';
import { fadeTo } from '@/lib/core/strength';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '../load-memories';
import type { StoredMemory } from '../stored';
import { draftChange, type Draft, type MemoryDraft } from '../write/drafts';
import { planRelationMoves } from './move-relations';

const MERGING_KINDS: readonly Kind[] = ['fact', 'concept', 'schema'];

/** More than these that rest on the absorbed memory keep pointing at it. */
const REPOINTED_MEMORIES = 100;

export interface Merge {
  kept: StoredMemory;
  absorbed: StoredMemory;
  /** Laid over the kept one last, such as a wording that covers both. */
  fields?: Partial<MemoryState>;
  reason: string;
}

/** Why these two cannot be merged; null when they can. */
export function obstacleToMerge(kept: StoredMemory, absorbed: StoredMemory): string | null {
  if (kept.id === absorbed.id) return 'A memory cannot be merged with itself.';
  if (kept.scopeId !== absorbed.scopeId) {
    return "Only memories of one user, or two of the agent's own, can be merged.";
  }
  if (kept.kind !== absorbed.kind || !MERGING_KINDS.includes(kept.kind)) {
    return 'Only two facts, two concepts or two schemas can be merged.';
  }
  const gone = [kept, absorbed].find(({ status }) => status !== 'active' && status !== 'archived');
  return gone ? `The memory ${gone.id} is ${gone.status}, so it cannot be merged.` : null;
}

/**
 * The drafts that make one memory of two, for a `commitChanges` planner; the kept one's is first.
 * They also touch relations and what was learned from the absorbed one, so two merges need two
 * commits. Throws when there is an `obstacleToMerge`.
 */
export async function planMerge(
  ctx: Context,
  db: Queries,
  scope: Scope,
  merge: Merge,
): Promise<Draft[]> {
  const { kept, absorbed, reason } = merge;
  const obstacle = obstacleToMerge(kept, absorbed);
  if (obstacle) throw invalidRequest(obstacle);
  const retired: Partial<MemoryState> = {
    status: 'superseded',
    supersededBy: kept.id,
    merged: true,
    // Sleep and rebuilds bring back a superseded concept unless it is closed to them.
    ...(absorbed.kind !== 'fact' && { corrected: true }),
  };
  return [
    draftKept(scope, merge),
    draftChange('memory', absorbed, retired, reason),
    ...(await planRepointing(ctx, db, scope, merge)),
    ...(await planRelationMoves(ctx, db, scope, { from: absorbed.id, to: kept.id, reason })),
  ];
}

function draftKept(scope: Scope, { kept, absorbed, fields = {}, reason }: Merge): MemoryDraft {
  const [one, other] = [kept.state, absorbed.state];
  const listed = new Set([...one.sources, ...other.sources]);
  const shared = one.sources.length + other.sources.length - listed.size;
  const sources = [...listed].filter((id) => id !== kept.id && id !== absorbed.id);
  const joined = withFields(one, {
    status: other.status === 'active' ? 'active' : one.status,
    sources: sources.slice(0, LIMITS.sources),
    tags: [...new Set([...one.tags, ...other.tags])].slice(0, LIMITS.listItems),
    pinned: one.pinned || other.pinned,
    importance: Math.max(one.importance, other.importance),
    // It has been known since the earlier of the two was, which "as of" must still find.
    at: Date.parse(other.at) < Date.parse(one.at) ? other.at : one.at,
    topicId: one.topicId ?? other.topicId,
    ...(one.kind !== 'fact' && {
      instances: Math.max(sources.length, kept.instances + absorbed.instances - shared),
    }),
  });
  return {
    ...draftChange('memory', kept, withFields(joined, fields), reason),
    unlistedSources: sources.slice(LIMITS.sources),
    trace: strongerTrace(scope, kept, absorbed),
  };
}

function strongerTrace(
  { activeDays, agent }: Scope,
  ...memories: StoredMemory[]
): MemoryDraft['trace'] {
  const traces = memories.map((memory) => fadeTo(memory, activeDays, agent.settings));
  const perspectives: Record<string, number> = {};
  for (const [key, strength] of traces.flatMap((trace) => Object.entries(trace.perspectives))) {
    perspectives[key] = Math.max(perspectives[key] ?? 0, strength);
  }
  return { strength: Math.max(...traces.map(({ strength }) => strength)), perspectives };
}

/** What was learned from the absorbed memory now rests on the kept one. */
async function planRepointing(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { kept, absorbed, reason }: Merge,
): Promise<MemoryDraft[]> {
  const links = await db.source.findMany({
    where: { sourceId: absorbed.id, memoryId: { not: kept.id } },
    orderBy: { memoryId: 'asc' },
    take: REPOINTED_MEMORIES,
  });
  const ids = links.map(({ memoryId }) => memoryId);
  return (await loadMemories(ctx, db, [scope], ids))
    .filter(({ status }) => status === 'active' || status === 'archived')
    .map((memory) => {
      const { sources: had, instances } = memory.state;
      const sources = [...new Set(had.map((id) => (id === absorbed.id ? kept.id : id)))];
      const counted = instances ? { instances: instances - (had.length - sources.length) } : {};
      return draftChange('memory', memory, { sources, ...counted }, reason);
    });
}
