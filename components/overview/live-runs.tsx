import { Hand, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useLiveRuns } from '@/components/api/use-overview';
import { formatCount } from '@/components/format/numbers';
import { CountsBar, StatusBadge } from '@/components/runs/status';
import { tasksDone } from '@/components/runs/wording';
import { useScope } from '@/components/scope/scope-context';
import { Badge } from '@/components/ui/badge';
import { Pending } from '@/components/ui/states';
import { percent } from '@/lib/core/runs/verdict';
import { Tile, TileLink, TileNote } from './tile';

const SHOWN_RUNS = 5;

export function LiveRuns(): ReactNode {
  const { href } = useScope();
  const list = useLiveRuns();
  const { items = [], total = 0 } = list.data ?? {};
  return (
    <Tile
      title="Live runs"
      aside={
        <TileLink href={href('/runs')}>
          {total > SHOWN_RUNS ? `All ${formatCount(total)}` : 'All runs'}
        </TileLink>
      }
    >
      {!list.data && <Pending query={list} />}
      {list.data?.total === 0 && <TileNote>No run is under way.</TileNote>}
      <ul>
        {items.slice(0, SHOWN_RUNS).map((run) => (
          <li key={run.id}>
            <Link
              href={href('/runs', { run: run.id })}
              prefetch={false}
              className="block space-y-1 px-4 py-2 -outline-offset-2 hover:bg-selected"
            >
              <span className="block truncate font-medium">{run.goal}</span>
              <span className="flex items-center gap-2">
                <CountsBar totals={run} />
                <span className="text-sm tabular-nums">{percent(run.progress)}</span>
              </span>
              <span className="flex flex-wrap items-center gap-x-2.5 text-sm text-muted">
                <span className="mr-auto">{tasksDone(run)}</span>
                {run.counts.blocked > 0 && (
                  <Badge icon={Hand} tone="bad">
                    {run.counts.blocked} blocked
                  </Badge>
                )}
                {run.atRisk > 0 && (
                  <Badge icon={TriangleAlert} tone="bad">
                    {run.atRisk} at risk
                  </Badge>
                )}
                {run.counts.blocked + run.atRisk === 0 && <StatusBadge standing={run.status} />}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Tile>
  );
}
