import { Moon, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { ListQuery } from '@/components/api/use-list';
import { totalOf } from '@/components/api/use-reviews';
import { formatCount } from '@/components/format/numbers';
import { formatAgo } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { hrefOf } from '@/components/scope/scope-url';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Glance } from '@/lib/core/schemas/overview';
import { Tile } from './tile';

export function AgentTable({ list }: { list: ListQuery<Glance> }): ReactNode {
  const { agent } = useScope();
  return (
    <Tile title="Agents" className="@container">
      {!list.data ? (
        <Pending query={list} />
      ) : (
        <div className="max-h-72 overflow-y-auto">
          <table className="w-full table-fixed text-right whitespace-nowrap tabular-nums [&_:is(th,td)]:pr-4">
            <thead className="sticky top-0 z-10 bg-panel text-sm text-muted">
              <tr className="h-6 *:font-normal">
                <th className="pl-4 text-left">Name</th>
                <th className="w-22">Memories</th>
                <th className="w-16 @max-2xl:hidden">Users</th>
                <th className="w-20">To review</th>
                <th
                  className="w-28 @max-xl:hidden"
                  title="Of its last 100 recalls, those of which a use was reported"
                >
                  Recalls used
                </th>
                <th className="w-28 @max-md:hidden">Last sleep</th>
              </tr>
            </thead>
            <tbody>
              {list.data.items.map((glance) => (
                <AgentRow
                  key={glance.id}
                  glance={glance}
                  isOpen={glance.id === agent.id}
                  nowMs={list.dataUpdatedAt}
                />
              ))}
            </tbody>
          </table>
          <div className="px-4 pt-1 empty:hidden">
            <ShowMore list={list} />
          </div>
        </div>
      )}
    </Tile>
  );
}

function AgentRow({
  glance,
  isOpen,
  nowMs,
}: {
  glance: Glance;
  isOpen: boolean;
  nowMs: number;
}): ReactNode {
  const { id, name, role, memories, users, reviews, recalls, lastSleep } = glance;
  const open = totalOf(reviews);
  return (
    <tr className="relative h-9 border-t text-muted hover:bg-selected has-aria-[current]:bg-selected has-aria-[current]:shadow-[inset_2px_0_var(--accent)]">
      <td className="pl-4 text-left">
        <Link
          href={hrefOf('/overview', { agent: id })}
          prefetch={false}
          aria-current={isOpen || undefined}
          className="flex items-center gap-2 after:absolute after:inset-0"
        >
          <Avatar name={name} />
          <span className="truncate">
            <span className="mr-1 font-medium text-ink">{name}</span> {role}
          </span>
        </Link>
      </td>
      <td className="text-ink">{formatCount(memories)}</td>
      <td className="@max-2xl:hidden">{formatCount(users)}</td>
      <td className={open > 0 ? 'font-semibold text-ink' : undefined}>{formatCount(open)}</td>
      <td className="@max-xl:hidden">
        {recalls.neverReportsUse ? (
          <Badge icon={TriangleAlert} tone="bad">
            0 of {recalls.recent}
          </Badge>
        ) : recalls.recent > 0 ? (
          `${recalls.used} of ${recalls.recent}`
        ) : (
          'no recalls'
        )}
      </td>
      <td className="@max-md:hidden">
        {lastSleep ? <SleepCell sleep={lastSleep} nowMs={nowMs} /> : 'never'}
      </td>
    </tr>
  );
}

function SleepCell({
  sleep,
  nowMs,
}: {
  sleep: NonNullable<Glance['lastSleep']>;
  nowMs: number;
}): ReactNode {
  if (sleep.status === 'failed')
    return (
      <Badge icon={TriangleAlert} tone="bad">
        failed
      </Badge>
    );
  if (!sleep.finishedAt)
    return (
      <Badge icon={Moon} tone="accent">
        sleeping
      </Badge>
    );
  return formatAgo(sleep.finishedAt, nowMs);
}
