import clsx from 'clsx';
import { Hand, SearchX, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useRef, type ReactNode } from 'react';
import { useRunList } from '@/components/api/use-runs';
import { formatCount, formatTokens } from '@/components/format/numbers';
import { formatAgo, formatTime } from '@/components/format/times';
import { useCursor } from '@/components/memories/use-cursor';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Toolbar } from '@/components/ui/page-header';
import { ShowMore } from '@/components/ui/show-more';
import { Empty, Pending } from '@/components/ui/states';
import { percent } from '@/lib/core/runs/verdict';
import type { RunSummary } from '@/lib/core/schemas/run';
import { NoRuns } from './no-runs';
import { useRunsHref, useRunsUrl } from './runs-url';
import { CountsBar, StatusBadge } from './status';
import { doneOf, durationOf } from './wording';

const STATUSES = [
  { value: null, label: 'All' },
  { value: 'live' as const, label: 'Live' },
  { value: 'finished' as const, label: 'Finished' },
];

const ROW = 'flex min-h-row items-center gap-x-4 border-b px-4 whitespace-nowrap';
const NUMBER = 'shrink-0 text-right text-muted tabular-nums';

const COLUMNS = {
  Goal: 'flex min-w-0 flex-1 items-center gap-3 @max-xl:basis-full',
  Status: 'flex w-18 shrink-0',
  Progress: 'flex w-40 shrink-0 items-center gap-2 @max-xl:w-auto @max-xl:flex-1',
  Done: `w-26 ${NUMBER} @max-3xl:hidden`,
  Tokens: `w-12 ${NUMBER} @max-5xl:hidden`,
  Time: `w-20 ${NUMBER} @max-4xl:hidden`,
  Created: `w-22 ${NUMBER}`,
};

export function RunList(): ReactNode {
  const [{ status }, setUrl] = useRunsUrl();
  const list = useRunList(status);
  const runs = list.data?.items ?? [];
  const rows = useRef<HTMLUListElement>(null);
  useCursor(runs, null, (index) => rows.current?.querySelectorAll('a')[index]?.focus());

  if (!list.data) return <Pending query={list} />;
  if (runs.length === 0 && !status && !list.isPlaceholderData) return <NoRuns />;
  return (
    <>
      <Toolbar>
        <Chips
          label="Status"
          value={status}
          options={STATUSES}
          onChange={(chosen) => void setUrl({ status: chosen })}
        />
      </Toolbar>
      {runs.length === 0 ? (
        <Empty
          icon={SearchX}
          title={`No ${status ?? ''} runs`}
          actions={<Button onClick={() => void setUrl({ status: null })}>Show all</Button>}
        />
      ) : (
        <div className="@container min-h-0 flex-1 overflow-y-auto">
          <div
            aria-hidden
            className={clsx(ROW, 'sticky top-0 bg-page text-sm text-muted @max-xl:hidden')}
          >
            {Object.entries(COLUMNS).map(([name, className]) => (
              <span key={name} className={className}>
                {name}
              </span>
            ))}
          </div>
          <ul ref={rows} aria-label="Runs">
            {runs.map((run) => (
              <li key={run.id}>
                <RunRow run={run} nowMs={list.dataUpdatedAt} />
              </li>
            ))}
          </ul>
          <div className="px-4 py-2">
            <ShowMore list={list} />
          </div>
        </div>
      )}
    </>
  );
}

function RunRow({ run, nowMs }: { run: RunSummary; nowMs: number }): ReactNode {
  return (
    <Link
      href={useRunsHref()({ run: run.id })}
      prefetch={false}
      className={clsx(ROW, 'py-2 -outline-offset-2 hover:bg-selected @max-xl:flex-wrap')}
    >
      <span className={COLUMNS.Goal}>
        <span className="truncate font-medium">{run.goal}</span>
        {run.user && (
          <span className="max-w-32 shrink-0 truncate text-sm text-muted">for {run.user}</span>
        )}
        {run.counts.blocked > 0 && (
          <Badge icon={Hand} tone="bad">
            {formatCount(run.counts.blocked)} blocked
          </Badge>
        )}
        {run.atRisk > 0 && (
          <Badge icon={TriangleAlert} tone="bad">
            {formatCount(run.atRisk)} at risk
          </Badge>
        )}
      </span>
      <span className={COLUMNS.Status}>
        <StatusBadge standing={run.status} />
      </span>
      <span className={COLUMNS.Progress}>
        <CountsBar totals={run} />
        <span className="w-9 text-right tabular-nums">{percent(run.progress)}</span>
      </span>
      <span className={COLUMNS.Done}>{doneOf(run)}</span>
      <span className={COLUMNS.Tokens}>{run.tokens > 0 && formatTokens(run.tokens)}</span>
      <span className={COLUMNS.Time}>{durationOf(run, nowMs)}</span>
      <time dateTime={run.createdAt} title={formatTime(run.createdAt)} className={COLUMNS.Created}>
        {formatAgo(run.createdAt, nowMs)}
      </time>
    </Link>
  );
}
