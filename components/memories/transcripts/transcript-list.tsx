import { MessagesSquare } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranscripts } from '@/components/api/use-browse';
import { countOf } from '@/components/format/numbers';
import { formatAgo, formatTime } from '@/components/format/times';
import { OtherScope } from '@/components/scope/other-scope';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import { Empty, Pending } from '@/components/ui/states';
import { transcriptParams } from '../views';

export function TranscriptList(): ReactNode {
  const { agent, address, href, nameOfUser } = useScope();
  const list = useTranscripts(agent.id, address);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0) {
    return (
      <Empty
        icon={MessagesSquare}
        title="No conversations here"
        actions={<OtherScope searched={address} />}
      >
        Talk to the agent in Chat, or send it messages from a program, and they can be read here.
      </Empty>
    );
  }
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <h2 className="flex h-row items-center border-b px-4 text-sm text-muted">
        {countOf(list.data.total, 'conversation')}
      </h2>
      <ol aria-label="Conversations">
        {list.data.items.map(({ id, name, user, opening, messages, lastAt }) => (
          <li key={id} className="border-b">
            <Link
              href={href('/memories', transcriptParams({ conversation: name, user }))}
              prefetch={false}
              className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-6 px-4 py-2 text-muted -outline-offset-2 hover:bg-selected"
            >
              <span className="truncate">
                <span className="mr-2 font-semibold text-ink">{name}</span> {nameOfUser(user)}
              </span>
              <span title={formatTime(lastAt)} className="text-right tabular-nums">
                {formatAgo(lastAt, list.dataUpdatedAt)}
              </span>
              <span className="truncate">{opening}</span>
              <span className="text-right text-sm tabular-nums">
                {countOf(messages, 'message')}
              </span>
            </Link>
          </li>
        ))}
      </ol>
      <div className="px-4 py-2 empty:hidden">
        <ShowMore list={list} />
      </div>
    </div>
  );
}
