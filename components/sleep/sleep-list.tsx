import Link from 'next/link';
import type { ReactNode } from 'react';
import type { ListQuery } from '@/components/api/use-list';
import { isUnderWay } from '@/components/api/use-sleeps';
import { formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { useSleepUrl } from './sleep-url';
import { StatusBadge } from './status-badge';
import { describeCounts, TRIGGER_NAMES } from './words';

interface SleepListProps {
  list: ListQuery<SleepSummary>;
  openId: string | undefined;
}

export function SleepList({ list, openId }: SleepListProps): ReactNode {
  const { href } = useScope();
  const [, setUrl] = useSleepUrl();
  return (
    <section aria-label="Sleeps">
      <ul>
        {list.data?.items.map((sleep) => (
          <li key={sleep.id}>
            <Link
              href={href('/sleep', { sleep: sleep.id })}
              prefetch={false}
              aria-current={sleep.id === openId || undefined}
              className="block border-b border-l-2 border-l-transparent py-2 pr-4 pl-3.5 -outline-offset-2 hover:bg-selected aria-[current]:border-l-accent aria-[current]:bg-selected"
              onNavigate={(event) => {
                event.preventDefault();
                void setUrl({ sleep: sleep.id, section: null });
              }}
            >
              <span className="flex items-center justify-between gap-2">
                <span className="font-medium tabular-nums">{formatTime(sleep.createdAt)}</span>
                <StatusBadge sleep={sleep} />
              </span>
              <span className="line-clamp-2 text-sm text-muted">{gistOf(sleep)}</span>
            </Link>
          </li>
        ))}
      </ul>
      <div className="px-4 py-2 empty:hidden">
        <ShowMore list={list} />
      </div>
    </section>
  );
}

function gistOf(sleep: SleepSummary): string {
  const counts = describeCounts(sleep.counts);
  if (counts) return counts;
  if (sleep.counts.held > 0) return `${sleep.counts.held} held`;
  return isUnderWay(sleep) ? TRIGGER_NAMES[sleep.trigger] : (sleep.error ?? 'Nothing changed');
}
