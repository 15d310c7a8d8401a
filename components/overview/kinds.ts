import type { Kind } from '@/lib/core/schemas/memory';
import type { ByKind } from '@/lib/core/schemas/overview';

/** From the bottom of a chart up: what was said, then what was made of it. */
export const KIND_COLORS: Record<Kind, string> = {
  episode: 'var(--recency)',
  note: 'var(--dates)',
  fact: 'var(--words)',
  procedure: 'var(--spread)',
  concept: 'var(--meaning)',
  schema: 'var(--people)',
};

export function sumOf(counts: ByKind, kinds = Object.keys(counts) as Kind[]): number {
  return kinds.reduce((sum, kind) => sum + counts[kind], 0);
}
