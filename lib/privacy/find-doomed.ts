import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Entry } from '@/lib/core/search/entry';
import type { Queries } from '@/lib/db/client';
import {
  idsOf,
  isAnswer,
  isSummary,
  loadDerived,
  loadSourceMessages,
  restsOn,
} from '@/lib/memory/curate/lineage';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';

/** What an erase removes from the memory's own scope. */
export interface Doomed {
  /** The memory, and the same statement where it is stored again: in the trash, or merged into it. */
  roots: StoredMemory[];
  messages: StoredMemory[];
  /** Answers and summaries that cite any of those, and facts that rest on the roots alone. */
  followers: StoredMemory[];
}

export function allOf({ roots, messages, followers }: Doomed): StoredMemory[] {
  return [...roots, ...messages, ...followers];
}

export async function findDoomed(
  ctx: Context,
  db: Queries,
  scope: Scope,
  memory: StoredMemory,
  options: { withSources: boolean; predecessors: Map<string, Entry[]> },
): Promise<Doomed> {
  const roots = new Map([[memory.id, memory]]);
  for (const root of roots.values()) {
    const { id, identityKey, state } = root;
    const where = { scopeId: scope.id, identityKey };
    const twins = identityKey ? await db.memory.findMany({ where, select: { id: true } }) : [];
    const earlier = await loadMemories(ctx, db, [scope], idsOf(options.predecessors.get(id) ?? []));
    const same = [
      ...idsOf(twins),
      ...idsOf(earlier.filter((each) => each.state.merged)),
      ...(state.merged && state.supersededBy ? [state.supersededBy] : []),
    ].filter((each) => !roots.has(each));
    for (const each of await loadMemories(ctx, db, [scope], same)) roots.set(each.id, each);
  }
  const rootIds = [...roots.keys()];
  const messages = options.withSources ? await loadSourceMessages(ctx, db, scope, rootIds) : [];
  return {
    roots: [...roots.values()],
    messages,
    followers: await findFollowers(ctx, db, scope, rootIds, idsOf(messages)),
  };
}

/** Other facts from the roots' messages are no followers: they survive. */
export async function findFollowers(
  ctx: Context,
  db: Queries,
  scope: Scope,
  rootIds: readonly string[],
  otherIds: readonly string[],
): Promise<StoredMemory[]> {
  const basis = new Set(rootIds);
  const gone = new Set([...rootIds, ...otherIds]);
  const followers: StoredMemory[] = [];
  for (let last = [...gone]; last.length > 0;) {
    const found = (await loadDerived(ctx, db, scope, last)).filter(
      (each) => !gone.has(each.id) && (isAnswer(each) || isSummary(each) || restsOn(each, basis)),
    );
    last = idsOf(found);
    last.forEach((id) => [gone, basis].forEach((set) => set.add(id)));
    followers.push(...found);
  }
  return followers;
}
