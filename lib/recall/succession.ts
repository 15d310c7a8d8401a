import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Succession } from '@/lib/core/schemas/browse';
import type { Entry } from '@/lib/core/search/entry';
import { findScopeOfMemory, showMemories } from '@/lib/memory/load-memories';
import { indexOf } from './cache/scope-indexes';

const MOST_MEMORIES = 100;

/** The memories that each memory of the scope has superseded. */
export async function findPredecessors(ctx: Context, scope: Scope): Promise<Map<string, Entry[]>> {
  const predecessors = new Map<string, Entry[]>();
  for (const entry of (await indexOf(ctx, scope)).entries.values()) {
    if (entry.supersededBy === null) continue;
    const known = predecessors.get(entry.supersededBy);
    if (known) known.push(entry);
    else predecessors.set(entry.supersededBy, [entry]);
  }
  return predecessors;
}

/** The line of values that a fact belongs to: the nearest hundred, in the order that they held. */
export async function getSuccession(ctx: Context, id: string): Promise<Succession> {
  const scope = await findScopeOfMemory(ctx, id);
  const { entries } = await indexOf(ctx, scope);
  const predecessors = await findPredecessors(ctx, scope);
  const line = new Set([id]);
  for (const each of line) {
    if (line.size >= MOST_MEMORIES) break;
    const successor = entries.get(each)?.supersededBy;
    if (successor) line.add(successor);
    for (const predecessor of predecessors.get(each) ?? []) line.add(predecessor.id);
  }
  const memories = await showMemories(ctx, [scope], [...line].slice(0, MOST_MEMORIES));
  const endOf = ({ status, validTo, at }: Succession['items'][0]): number =>
    status === 'superseded' ? Date.parse(validTo ?? at) : Number.MAX_SAFE_INTEGER;
  const values = memories.filter((memory) => memory.id === id || !memory.merged);
  return { items: values.sort((one, other) => endOf(one) - endOf(other)) };
}
