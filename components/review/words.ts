import { countOf } from '@/components/format/numbers';
import type { Choice, Review, ReviewCounts } from '@/lib/core/schemas/review';

export const CHOICES_MADE: Record<Choice, string> = {
  keepOlder: 'Kept the older',
  keepNewer: 'Kept the newer',
  keepBoth: 'Kept both',
  merge: 'Merged',
};

/** What becomes of the other side when this one is kept. */
export function effectOfKeeping({ type, canMerge }: Review, side: 'older' | 'newer'): string {
  if (type === 'duplicate' && canMerge) return 'It takes over the other’s sources';
  return side === 'newer' ? 'The older stays as an earlier value' : 'The newer goes to the trash';
}

/** "2 conflicts · 1 held sleep"; empty when nothing waits. */
export function describeCounts({ conflicts, duplicates, holds }: ReviewCounts): string {
  const counts = { conflict: conflicts, 'possible duplicate': duplicates, 'held sleep': holds };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []))
    .join(' · ');
}
