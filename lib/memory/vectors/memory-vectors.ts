import type { Context } from '@/lib/access/context';
import { fromSentHalfvec } from '@/lib/db/vector';

/** Memory id → the mean direction of its passages, for those that have this embedder's vectors. */
export async function loadVectors(
  ctx: Context,
  ids: readonly string[],
): Promise<Map<string, Float32Array>> {
  const rows = await ctx.db.$queryRaw<{ memoryId: string; vector: string }[]>`
    SELECT "memoryId", encode(halfvec_send(l2_normalize(avg(embedding))), 'base64') AS vector
    FROM "Passage" WHERE "memoryId" = ANY(${ids}::uuid[]) AND space = ${ctx.embedder.space}
    GROUP BY "memoryId"`;
  return new Map(rows.map(({ memoryId, vector }) => [memoryId, fromSentHalfvec(vector)]));
}
