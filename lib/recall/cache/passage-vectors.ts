import type { Context } from '@/lib/access/context';
import type { Passage } from '@/lib/core/search/entry';
import { direct } from '@/lib/db/direct';
import { perDatabase } from '@/lib/db/per-database';
import { fromSentHalfvec } from '@/lib/db/vector';

/** Of one generation. Two are kept: about 20,000 vectors of the default model in all. */
const GENERATION_BYTES = 16 * 2 ** 20;

/** Weak, so that a vector goes with its passage: on an edit, an erasure or an eviction. */
type Generation = WeakMap<Passage, Float32Array>;

const cacheOf = perDatabase((): { young: Generation; old: Generation; bytes: number } => ({
  young: new WeakMap(),
  old: new WeakMap(),
  bytes: 0,
}));

export interface PassageVectors {
  /** Without those that the database no longer has. */
  vectors: Map<Passage, Float32Array>;
  askedDatabase: boolean;
}

/** The whole vectors of some passages. Those that were lately on a shortlist are still at hand. */
export async function vectorsOf(
  ctx: Context,
  passages: readonly Passage[],
): Promise<PassageVectors> {
  const { young, old } = cacheOf(ctx);
  const vectors = new Map<Passage, Float32Array>();
  const missing: Passage[] = [];
  for (const passage of passages) {
    const vector = young.get(passage) ?? old.get(passage);
    if (vector) vectors.set(passage, vector);
    else missing.push(passage);
  }
  const read = missing.length > 0 ? await readVectors(ctx, missing) : [];
  for (const { place, bytes } of read) {
    vectors.set(missing[place - 1]!, fromSentHalfvec(bytes));
  }
  for (const [passage, vector] of vectors) keep(ctx, passage, vector);
  return { vectors, askedDatabase: missing.length > 0 };
}

function keep(ctx: Context, passage: Passage, vector: Float32Array): void {
  const cache = cacheOf(ctx);
  if (cache.young.has(passage)) return;
  if (cache.bytes >= GENERATION_BYTES) {
    Object.assign(cache, { old: cache.young, young: new WeakMap(), bytes: 0 });
  }
  cache.young.set(passage, vector);
  cache.bytes += vector.byteLength;
}

/** `OFFSET 0` keeps it to one look-up by primary key each, whatever the table's statistics say. */
function readVectors(
  { db, embedder }: Context,
  passages: readonly Passage[],
): Promise<{ place: number; bytes: string }[]> {
  return direct(db).$queryRaw`
    SELECT place::int, encode(halfvec_send(embedding), 'base64') AS bytes
    FROM unnest(
      ${passages.map(({ entry }) => entry.id)}::uuid[],
      ${passages.map(({ ordinal }) => ordinal)}::int[]
    ) WITH ORDINALITY AS wanted(id, ordinal, place), LATERAL (
      SELECT space, embedding FROM "Passage" p
      WHERE p."memoryId" = wanted.id AND p.ordinal = wanted.ordinal OFFSET 0
    ) found
    WHERE space = ${embedder.space}`;
}
