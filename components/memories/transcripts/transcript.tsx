import { ArrowLeft, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranscript } from '@/components/api/use-browse';
import { countOf } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { IconButton } from '@/components/ui/button';
import { Toolbar } from '@/components/ui/page-header';
import { ShowMore } from '@/components/ui/show-more';
import { Empty, Pending } from '@/components/ui/states';
import { useView } from '../views';
import { Message } from './message';

const PAGE_MESSAGES = 100;

/** One conversation as a chat, with what was learned from each message. */
export function Transcript({ conversation }: { conversation: string }): ReactNode {
  const { agent, nameOfUser } = useScope();
  const [{ with: user, start }, setView] = useView();
  const cursor = start > 0 ? String(start) : null;
  const list = useTranscript(agent.id, { conversation, user, cursor, limit: PAGE_MESSAGES });
  const messages = list.data?.items ?? [];
  // When two named people talk, both may have the role `user`.
  const [opener] = messages.filter(({ role }) => role === 'user');
  return (
    <>
      <Toolbar>
        <IconButton
          icon={ArrowLeft}
          label="All conversations"
          className="-ml-1.5"
          onClick={() => void setView({ transcript: null, with: null, start: null })}
        />
        <h2 className="min-w-0 truncate font-semibold">{conversation}</h2>
        <p className="text-muted">
          {nameOfUser(user)} {list.data && `· ${countOf(list.data.total, 'message')}`}
        </p>
      </Toolbar>
      {!list.data && <Pending query={list} />}
      {list.data?.total === 0 && (
        <Empty icon={MessagesSquare} title="This conversation has no messages">
          They may be in the trash, or belong to another user.
        </Empty>
      )}
      {!!list.data?.total && (
        <div className="min-h-0 flex-1 overflow-y-auto p-4 text-center">
          {start > 0 && (
            <button
              type="button"
              className="mb-3 text-sm text-accent hover:underline"
              onClick={() => void setView({ start: Math.max(0, start - PAGE_MESSAGES / 2) })}
            >
              Show earlier messages
            </button>
          )}
          <ol aria-label="Messages" className="mx-auto mb-3 max-w-3xl space-y-3 text-left">
            {messages.map((message, index) => {
              const [day, before] = [formatDate(message.at), messages[index - 1]];
              return (
                <li key={message.id} className="space-y-3">
                  {(!before || formatDate(before.at) !== day) && (
                    <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
                      {day}
                    </p>
                  )}
                  <Message
                    message={message}
                    isOnRight={message.role === 'user' && message.speaker === opener?.speaker}
                  />
                </li>
              );
            })}
          </ol>
          <ShowMore list={list} />
        </div>
      )}
    </>
  );
}
