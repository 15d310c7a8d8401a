import type { Context } from '@/lib/access/context';
import { visibleTo } from '@/lib/agents/scope';

/** How many of the passages that the caller may see lack a vector from the present embedder. */
export function countPendingPassages({
  db,
  embedder: { space },
  caller,
}: Context): Promise<number> {
  // Two ranges, because `<>` could not use the index.
  const OR = [{ space: { lt: space } }, { space: { gt: space } }];
  return db.passage.count({ where: { OR, memory: { scope: visibleTo(caller) } } });
}
