import { History } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useRecalls } from '@/components/api/use-recalls';
import { formatMs } from '@/components/format/numbers';
import { formatAgo, formatTime } from '@/components/format/times';
import { OtherScope } from '@/components/scope/other-scope';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import { Empty, Pending } from '@/components/ui/states';
import { shorten } from '@/lib/core/label';

export function RecallList(): ReactNode {
  const { agent, address, href, nameOfUser } = useScope();
  const list = useRecalls(agent.id, address);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0) {
    return (
      <Empty
        icon={History}
        title="No recall has been recorded here"
        actions={<OtherScope searched={address} />}
      >
        Each call to{' '}
        <code className="font-mono text-sm">POST /api/v1/agents/{agent.id}/recall</code> is listed
        with its scores and what was used. The playground’s are not.
      </Empty>
    );
  }
  return (
    <div>
      <table
        aria-label="Recorded recalls"
        className="w-full table-fixed whitespace-nowrap [&_:is(td,th)]:h-row [&_:is(td,th)]:truncate [&_:is(td,th)]:border-b [&_:is(td,th)]:px-4"
      >
        <thead className="text-left text-sm text-muted **:font-normal">
          <tr>
            <th>Query</th>
            <th className="w-36 @max-3xl:hidden">User</th>
            <th className="w-36 @max-4xl:hidden">Asked by</th>
            <th className="w-36 @max-lg:hidden">Used</th>
            <th className="w-24 text-right @max-2xl:hidden">Took</th>
            <th className="w-30 text-right">When</th>
          </tr>
        </thead>
        <tbody className="text-muted">
          {list.data.items.map(
            ({ id, request, user, caller, used, returned, outcome, timings, at }) => (
              <tr key={id} className="relative hover:bg-selected">
                <td className="text-ink">
                  <Link
                    href={href('/recall', { view: 'recorded', recall: id })}
                    prefetch={false}
                    className="after:absolute after:inset-0"
                  >
                    {shorten(request.query, 300)}
                  </Link>
                </td>
                <td className="@max-3xl:hidden">{nameOfUser(user)}</td>
                <td className="@max-4xl:hidden">{caller}</td>
                <td className="tabular-nums @max-lg:hidden">
                  {used.length} of {returned}
                  {outcome && `, ${outcome}`}
                </td>
                <td className="text-right tabular-nums @max-2xl:hidden">
                  {formatMs(timings.totalMs)}
                </td>
                <td className="text-right tabular-nums" title={formatTime(at)}>
                  {formatAgo(at, list.dataUpdatedAt)}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      <div className="px-4 py-2">
        <ShowMore list={list} />
      </div>
    </div>
  );
}
