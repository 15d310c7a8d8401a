import clsx from 'clsx';
import { Copy, TriangleAlert } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { diffText, type Piece } from '@/components/inspector/history/diff-text';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { shorten } from '@/lib/core/label';
import type { Review } from '@/lib/core/schemas/review';
import { Side } from './side';

const COMPARED_CHARS = 2_000;
const MIN_SHARED = 0.25;

interface PairProps extends ComponentProps<'li'> {
  review: Review;
  /** Opens the top line. */
  lead?: ReactNode;
  keep?: (side: 'older' | 'newer') => ReactNode;
  /** The bottom line. */
  children: ReactNode;
}

/** Two memories side by side, with the words in which they differ. */
export function Pair({ review, lead, keep, children, className, ...item }: PairProps): ReactNode {
  const { nameOfUser } = useScope();
  const older = shorten(review.older.memory.content, COMPARED_CHARS);
  const newer = shorten(review.newer.memory.content, COMPARED_CHARS);
  const pieces = useMemo(() => piecesOf(older, newer), [older, newer]);
  return (
    <li
      className={clsx(
        'scroll-mt-12 scroll-mb-4 rounded-lg border bg-panel outline-none',
        className,
      )}
      {...item}
    >
      <div className="flex flex-wrap items-center gap-x-2.5 border-b px-4 py-2 text-sm text-muted">
        {lead}
        {review.type === 'conflict' ? (
          <Badge icon={TriangleAlert} tone="bad">
            Conflict
          </Badge>
        ) : (
          <Badge icon={Copy} tone="accent">
            Possible duplicate
          </Badge>
        )}
        <span className="min-w-0 flex-1 wrap-anywhere @max-2xl:order-last @max-2xl:basis-full">
          {review.reason}
        </span>
        <span className="ml-auto max-w-40 truncate">{nameOfUser(review.user)}</span>
      </div>
      <div className="grid grid-cols-1 @max-2xl:divide-y @2xl:grid-cols-2 @2xl:divide-x">
        {(['older', 'newer'] as const).map((name) => (
          <Side key={name} name={name} side={review[name]} pieces={pieces[name]}>
            {keep?.(name)}
          </Side>
        ))}
      </div>
      <div className="border-t px-4 py-2">{children}</div>
    </li>
  );
}

function piecesOf(older: string, newer: string): Record<'older' | 'newer', Piece[]> {
  const pieces = diffText(older, newer);
  // Where nearly every word differs, marking them shows nothing.
  const shared = pieces
    .flatMap(({ change, text }) => (change === 'none' ? text.trim() : []))
    .join('');
  if (shared.length < MIN_SHARED * Math.min(older.length, newer.length)) {
    return { older: [{ change: 'none', text: older }], newer: [{ change: 'none', text: newer }] };
  }
  return {
    older: pieces.filter(({ change }) => change !== 'added'),
    newer: pieces.filter(({ change }) => change !== 'removed'),
  };
}
