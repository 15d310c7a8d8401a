import type { Context } from '@/lib/access/context';
import { visibleTo } from '@/lib/agents/scope';
import { SET_ASIDE } from './set-aside';

/** How many of the passages that the caller may see wait for a vector from the present embedder. */
export function countPendingPassages({
  db,
  embedder: { space },
  caller,
}: Context): Promise<number> {
  // Ranges, because `<>` could not use the index.
  const OR = [{ lt: space }, { gt: space }].flatMap((side) =>
    [{ lt: SET_ASIDE }, { gt: SET_ASIDE }].map((other) => ({
      AND: [{ space: side }, { space: other }],
    })),
  );
  return db.passage.count({
    where: { OR, memory: { status: { not: 'trashed' }, scope: visibleTo(caller) } },
  });
}
