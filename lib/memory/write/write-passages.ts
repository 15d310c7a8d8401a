import { sketchOf } from '@/lib/core/vectors';
import { enqueueEmbed } from '@/lib/db/jobs';
import { toSqlDirection, UNIT_VECTOR } from '@/lib/db/vector';
import type { MemoryDraft } from './drafts';
import type { TextIndex } from './index-text';
import type { Write } from './write';

/** A passage's vector as `json_to_recordset` reads it. */
interface VectorColumns {
  space: string;
  direction?: string;
  sketch?: string;
}

function toSqlBytes(bytes: Uint8Array): string {
  return `\\x${Buffer.from(bytes).toString('hex')}`;
}

export function vectorColumns(space: string, vector: Float32Array | undefined): VectorColumns {
  if (!vector) return { space: '' };
  return { space, direction: toSqlDirection(vector), sketch: toSqlBytes(sketchOf(vector)) };
}

/** Replaces the drafts' passages. Returns the job that will fill in vectors, if any are missing. */
export async function writePassages(
  { ctx, tx }: Write,
  drafts: readonly MemoryDraft[],
  index: TextIndex,
): Promise<string | null> {
  if (drafts.length === 0) return null;
  const rewritten = drafts.filter(({ before }) => before).map(({ id }) => id);
  if (rewritten.length > 0) await tx.passage.deleteMany({ where: { memoryId: { in: rewritten } } });
  const rows = drafts.flatMap(({ id, after }) =>
    index(after).passages.map(({ start, end, terms, vector }, ordinal) => ({
      memoryId: id,
      ordinal,
      start,
      end,
      terms: toSqlBytes(terms),
      ...vectorColumns(ctx.embedder.space, vector),
    })),
  );
  await tx.$executeRaw`
    INSERT INTO "Passage" ("memoryId", ordinal, start, "end", terms, space, embedding, sketch)
    SELECT "memoryId", ordinal, start, "end", terms, space, ${UNIT_VECTOR}, sketch
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS v(
      "memoryId" uuid, ordinal int, start int, "end" int, terms bytea, space text, direction int[],
      sketch bytea
    )`;
  return rows.some(({ direction }) => !direction) ? enqueueEmbed(tx) : null;
}
