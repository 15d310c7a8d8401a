import { CirclePause, Eye, Info, TriangleAlert, Undo2, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { SHOWN_CHANGES, type SleepSummary } from '@/lib/core/schemas/sleep';
import { sectionsIn } from './words';

/** What a reader must know before the entries. */
export function ReportNotes({ sleep }: { sleep: SleepSummary }): ReactNode {
  const { href } = useScope();
  const { status, error, postponed, preview, counts, tally } = sleep;
  const isEmpty = sectionsIn(counts).length === 0 && counts.held === 0 && tally.doubts === 0;
  return (
    <div className="space-y-2 empty:hidden">
      {error && (
        <Note icon={TriangleAlert} isBad={status === 'failed'}>
          {error}{' '}
          {status === 'failed' && 'Nothing is lost: the next sleep takes up what this one left.'}
        </Note>
      )}
      {postponed && (
        <Note icon={CirclePause}>
          {postponed.reason} Learning waits until {formatTime(postponed.until)}; fading and
          arranging went ahead.
        </Note>
      )}
      {status === 'cancelled' && !preview && (
        <Note icon={Info}>
          It was cancelled. What it had done by then stays, and the next sleep takes up the rest.
        </Note>
      )}
      {status === 'undone' && (
        <Note icon={Undo2}>
          This sleep was undone. Whatever had been changed again since was left alone.
        </Note>
      )}
      {status === 'done' && preview && !isEmpty && (
        <Note icon={Eye}>
          Nothing has changed: this is what a sleep would do now, up to its first{' '}
          {formatCount(SHOWN_CHANGES)} changes.
        </Note>
      )}
      {status === 'done' && isEmpty && !postponed && (
        <Note icon={Info}>
          {tally.read > 0
            ? 'Nothing in what it read has come up often enough to learn from yet. Evidence adds up across sleeps.'
            : 'There was nothing new to learn, and nothing had faded.'}
        </Note>
      )}
      {tally.doubts > 0 && (
        <Note icon={Info}>
          {countOf(tally.doubts, 'pair')} that may be duplicates {preview ? 'would go' : 'went'} to{' '}
          <Link href={href('/review')} prefetch={false} className="text-accent underline">
            Review
          </Link>
          .
        </Note>
      )}
    </div>
  );
}

function Note({
  icon: Icon,
  isBad,
  children,
}: {
  icon: LucideIcon;
  isBad?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <p
      role={isBad ? 'alert' : undefined}
      className="flex gap-2 rounded-lg bg-selected px-3 py-2 wrap-anywhere"
    >
      <Icon className={`mt-[3px] shrink-0 ${isBad ? 'text-bad' : 'text-muted'}`} />
      <span>{children}</span>
    </p>
  );
}
