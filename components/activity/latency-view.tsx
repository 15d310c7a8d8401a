import clsx from 'clsx';
import { Timer, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLatency } from '@/components/api/use-activity';
import { formatCount, formatMs } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import { Empty, Pending } from '@/components/ui/states';
import { LONG_CALLS } from '@/lib/core/activity/long-calls';
import { phraseOf } from '@/lib/core/activity/wording';
import { groupBy } from '@/lib/core/group-by';
import { SLOW_MS } from '@/lib/core/latency';
import type { Latency } from '@/lib/core/schemas/status';
import { nameOfJob, TABLE, TABLE_HEAD } from './words';

const JOB = 'job:';
const SCALE_MS = { shortest: 0.5, longest: 10_000 };

const TABLES = ['Call', 'Long call', 'Job'] as const;
type Table = (typeof TABLES)[number];

function tableOf({ operation }: Latency): Table {
  if (operation.startsWith(JOB)) return 'Job';
  return LONG_CALLS.has(operation) ? 'Long call' : 'Call';
}

/** On a logarithmic scale. */
function widthOf(ms: number): string {
  const share = Math.log(ms / SCALE_MS.shortest) / Math.log(SCALE_MS.longest / SCALE_MS.shortest);
  return `${100 * Math.min(1, Math.max(0.02, share))}%`;
}

export function LatencyView(): ReactNode {
  const query = useLatency();
  if (!query.data) return <Pending query={query} />;
  const rows = query.data.toSorted((one, other) => other.p95Ms - one.p95Ms);
  if (rows.length === 0) {
    return (
      <Empty icon={Timer} title="Nothing has been timed yet">
        Every call and every job shows here, a few seconds after it ends.
      </Empty>
    );
  }
  const tables = groupBy(rows, tableOf);
  return (
    <div
      role="group"
      aria-label="Latency"
      tabIndex={0}
      className="@container relative min-h-0 flex-1 space-y-6 overflow-y-auto pb-6 -outline-offset-2"
    >
      {TABLES.filter((name) => tables.has(name)).map((name) => (
        <LatencyTable key={name} name={name} rows={tables.get(name)!} />
      ))}
    </div>
  );
}

function LatencyTable({ name, rows }: { name: Table; rows: Latency[] }): ReactNode {
  // Nobody expects long work to be quick, so only plain calls are held to the limit.
  const hasLimit = name === 'Call';
  return (
    <table aria-label={`${name}s`} className={TABLE}>
      <thead className={TABLE_HEAD}>
        <tr>
          <th>{name}</th>
          <th className="w-24 text-right @max-2xl:hidden">Count</th>
          <th className="w-26 text-right @max-lg:hidden">Median</th>
          <th className="w-26 text-right">95% within</th>
          {hasLimit && (
            <>
              <th className="w-1/4 @max-4xl:hidden">Against {SLOW_MS} ms</th>
              <th className="w-28 text-right @2xl:w-36">Over {SLOW_MS} ms</th>
            </>
          )}
        </tr>
      </thead>
      <tbody className="tabular-nums">
        {rows.map((row) => {
          const { operation, count, p50Ms, p95Ms } = row;
          return (
            <tr key={operation}>
              <td className="first-letter:uppercase">
                {name === 'Job' ? nameOfJob(operation.slice(JOB.length)) : phraseOf(operation)}
                <code className="ml-2 font-mono text-xs text-muted @max-3xl:hidden">
                  {operation}
                </code>
              </td>
              <td className="text-right text-muted @max-2xl:hidden">{formatCount(count)}</td>
              <td className="text-right @max-lg:hidden">{formatMs(p50Ms)}</td>
              <td className="text-right">{formatMs(p95Ms)}</td>
              {hasLimit && <AgainstLimit {...row} />}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function AgainstLimit({ p50Ms, p95Ms, slow }: Latency): ReactNode {
  const isAlarming = p95Ms > SLOW_MS;
  const tone = isAlarming ? 'bg-bad' : 'bg-accent';
  return (
    <>
      <td className="@max-4xl:hidden">
        <div aria-hidden className="relative h-1.5 *:absolute *:rounded-full">
          <div className={clsx('inset-y-0 opacity-30', tone)} style={{ width: widthOf(p95Ms) }} />
          <div className={clsx('inset-y-0', tone)} style={{ width: widthOf(p50Ms) }} />
          <div className="-inset-y-1.5 w-px bg-muted" style={{ left: widthOf(SLOW_MS) }} />
        </div>
      </td>
      <td className="text-right text-muted *:align-middle">
        {slow === 0 ? (
          'None'
        ) : (
          <Badge icon={isAlarming ? TriangleAlert : Timer} tone={isAlarming ? 'bad' : 'muted'}>
            {formatCount(slow)} slow
          </Badge>
        )}
      </td>
    </>
  );
}
