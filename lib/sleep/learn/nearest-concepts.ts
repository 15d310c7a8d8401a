import { setImmediate } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { sketchOf } from '@/lib/core/vectors';
import type { Evidence } from '@/lib/reasoning/consolidation';

/** Beyond the latest so many, a concept is found by its theme alone. */
const SEARCHED_CONCEPTS = 5_000;

const SLICE_CONCEPTS = 500;

const BITS_SET = Uint8Array.from({ length: 256 }, (_, byte) => {
  return byte.toString(2).replaceAll('0', '').length;
});

/**
 * The concepts that are nearest to any of the evidence, or without vectors those that changed last.
 * Deleted ones are among them, so that the reasoner knows what not to form again.
 */
export async function findNearestConcepts(
  ctx: Context,
  scope: Scope,
  evidence: readonly Evidence[],
  limit: number,
): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ id: string; sketch: Uint8Array | null }[]>`
    SELECT id, (
      SELECT sketch FROM "Passage"
      WHERE "memoryId" = m.id AND ordinal = 0 AND space = ${ctx.embedder.space}
    ) FROM (
      SELECT id, revision FROM "Memory" WHERE "scopeId" = ${scope.id} AND kind = 'concept'
      ORDER BY revision DESC LIMIT ${SEARCHED_CONCEPTS}
    ) m ORDER BY revision DESC, id`;
  if (rows.length <= limit) return rows.map(({ id }) => id);

  const sketches = evidence.flatMap(({ vector }) => (vector ? [sketchOf(vector)] : []));
  const ranked: { id: string; distance: number }[] = [];
  for (const slice of chunksOf(rows, SLICE_CONCEPTS)) {
    for (const { id, sketch } of slice) {
      const distances = sketch ? sketches.map((other) => bitsApart(sketch, other)) : [];
      ranked.push({ id, distance: Math.min(Number.MAX_SAFE_INTEGER, ...distances) });
    }
    await setImmediate();
  }
  ranked.sort((one, other) => one.distance - other.distance);
  return ranked.slice(0, limit).map(({ id }) => id);
}

function bitsApart(one: Uint8Array, other: Uint8Array): number {
  let bits = 0;
  for (let i = 0; i < one.length; i++) bits += BITS_SET[(one[i] ?? 0) ^ (other[i] ?? 0)] ?? 0;
  return bits;
}
