import type { Context } from '@/lib/access/context';
import type { Passage } from '@/lib/core/search/entry';
import { toSqlVector } from '@/lib/db/vector';
import type { EmbeddedQuery } from './cache/embedded-queries';

interface Rescored {
  /** Of the shortlist only, so that a result never depends on what else happens to be cached. */
  cosines: Map<Passage, number>;
  askedDatabase: boolean;
}

/** Exact cosines, from pgvector by primary key where they are not known yet. */
export async function rescore(
  ctx: Context,
  query: EmbeddedQuery | null,
  shortlist: readonly Passage[],
): Promise<Rescored> {
  const cosines = new Map<Passage, number>();
  if (!query) return { cosines, askedDatabase: false };
  const missing = shortlist.filter((passage) => passage.hasVector && !query.cosines.has(passage));
  if (missing.length > 0) {
    // The `|| ''` keeps the planner off the index on `space`, which nearly every row shares.
    const [{ found }] = await ctx.db.$queryRaw<[{ found: string }]>`
      SELECT json_agg((
        SELECT -(embedding <#> ${toSqlVector(query.vector)}::halfvec) FROM "Passage" p
        WHERE p."memoryId" = wanted.id AND p.ordinal = wanted.ordinal
          AND p.space || '' = ${ctx.embedder.space}
      ) ORDER BY place)::text AS found
      FROM unnest(
        ${`{${missing.map(({ entry }) => entry.id).join()}}`}::text::uuid[],
        ${`{${missing.map(({ ordinal }) => ordinal).join()}}`}::text::int[]
      ) WITH ORDINALITY AS wanted(id, ordinal, place)`;
    const values = JSON.parse(found) as (number | null)[];
    missing.forEach((passage, i) => query.cosines.set(passage, values[i] ?? 0));
  }
  for (const passage of shortlist) {
    if (passage.hasVector) cosines.set(passage, query.cosines.get(passage) ?? 0);
  }
  return { cosines, askedDatabase: missing.length > 0 };
}
