import { KINDS } from '@/components/format/words';
import type { Timeline } from '@/lib/core/schemas/browse';
import type { Kind } from '@/lib/core/schemas/memory';

type Span = Timeline['spans'][0];

export interface Stack extends Pick<Span, 'from' | 'to'> {
  parts: { kind: Kind; count: number }[];
  total: number;
}

/** Each span's bar: what was said in it, or with `isRunning` all that had been said by its end. */
export function stacksOf(spans: readonly Span[], isRunning: boolean): Stack[] {
  const sums: Span['counts'] = {};
  return spans.map(({ from, to, counts }) => {
    for (const kind of KINDS) sums[kind] = (sums[kind] ?? 0) + (counts[kind] ?? 0);
    const parts = KINDS.map((kind) => ({ kind, count: (isRunning ? sums : counts)[kind] ?? 0 }));
    const total = parts.reduce((sum, { count }) => sum + count, 0);
    return { from, to, total, parts: parts.filter(({ count }) => count > 0) };
  });
}

export function overlaps(
  span: Pick<Span, 'from' | 'to'>,
  from: string | null,
  to: string | null,
): boolean {
  return (
    (from === null || Date.parse(span.to) > Date.parse(from)) &&
    (to === null || Date.parse(span.from) < Date.parse(to))
  );
}
