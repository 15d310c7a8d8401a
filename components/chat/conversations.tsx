import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useChats } from '@/components/api/use-chat';
import { countOf } from '@/components/format/numbers';
import { formatAgo } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import { useChatUrl } from './chat-url';

export function Conversations({ onOpen }: { onOpen?: () => void }): ReactNode {
  const { agent, address } = useScope();
  const [{ conversation }, setUrl] = useChatUrl();
  const list = useChats(agent.id, address.user);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0)
    return <p className="p-4 text-sm text-muted">Your conversations will be kept here.</p>;
  return (
    <div className="p-2">
      <ul aria-label="Conversations" className="space-y-0.5">
        {list.data.items.map(({ id, title, turns, at }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === conversation || undefined}
              className="w-full rounded px-2 py-1.5 text-left hover:bg-selected aria-[current]:bg-selected"
              onClick={() => {
                void setUrl({ conversation: id }, { history: 'push' });
                onOpen?.();
              }}
            >
              <span className={clsx('block truncate', !title && 'text-muted')}>
                {title ?? 'Forgotten'}
              </span>
              <span className="block text-xs text-muted">
                {formatAgo(at, list.dataUpdatedAt)} · {countOf(turns, 'turn')}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </div>
  );
}
