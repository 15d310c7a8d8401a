import type { Context } from '@/lib/access/context';
import type { Passage } from '@/lib/core/search/entry';
import type { QueryVector } from '@/lib/core/search/similarity';
import { dot } from '@/lib/core/vectors';
import { vectorsOf } from './cache/passage-vectors';

interface Rescored {
  /** Of the shortlist only, so that a result never depends on what else happens to be cached. */
  cosines: Map<Passage, number>;
  askedDatabase: boolean;
}

/** Exact cosines, in place of the estimates from sketches. */
export async function rescore(
  ctx: Context,
  query: QueryVector | null,
  shortlist: readonly Passage[],
): Promise<Rescored> {
  const cosines = new Map<Passage, number>();
  if (!query) return { cosines, askedDatabase: false };
  const embedded = shortlist.filter(({ hasVector }) => hasVector);
  const { vectors, askedDatabase } = await vectorsOf(ctx, embedded);
  for (const passage of embedded) {
    const vector = vectors.get(passage);
    cosines.set(passage, vector ? dot(query.vector, vector) : 0);
  }
  return { cosines, askedDatabase };
}
