import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { idsOf, loadDerived } from '@/lib/memory/curate/lineage';
import type { StoredMemory } from '@/lib/memory/stored';

/** The lessons of the tasks that used an erased memory, or used such a lesson in turn. */
export async function findEchoingLessons(
  ctx: Context,
  scope: Scope,
  gone: ReadonlySet<string>,
): Promise<Set<string>> {
  const derivedFrom = (ids: string[]): Promise<StoredMemory[]> =>
    loadDerived(ctx, ctx.db, scope, ids);
  const lessons = new Set<string>();
  for (let used = [...gone]; used.length > 0;) {
    const tasks = (await derivedFrom(used)).filter(({ role }) => role === 'tool');
    if (tasks.length === 0) break;
    const taught = (await derivedFrom(idsOf(tasks))).filter(isLesson);
    used = idsOf(taught).filter((id) => !lessons.has(id));
    for (const id of used) lessons.add(id);
  }
  return lessons;
}

/** A fact that was known before a task taught it again, or that a person reworded, is none. */
function isLesson({ kind, state }: StoredMemory): boolean {
  return kind === 'fact' && !state.corrected && 'task' in state.metadata;
}
