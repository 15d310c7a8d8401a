'use client';

import { Cpu, History, Sparkles, SquarePen } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { useScopeUrl } from '@/components/scope/scope-url';
import { Badge } from '@/components/ui/badge';
import { Button, IconButton } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { Popover } from '@/components/ui/popover';
import { Split } from '@/components/ui/split';
import { useChatUrl } from './chat-url';
import { Conversations } from './conversations';
import { Thread } from './thread';

/** Whom one talks as, while an agent has no user. */
const FIRST_USER = 'me';

export function ChatPage(): ReactNode {
  const { address, name, users, scopes, agentExists } = useScope();
  const [, setScope] = useScopeUrl();
  const [, setUrl] = useChatUrl();
  const { selected } = useSelection();
  const [listOpen, setListOpen] = useState(false);

  // A conversation is with one user, so "everyone" becomes the one with the most memories.
  const isChosen = Boolean(address.user || address.own);
  const fallback = scopes.length > 0 || !agentExists ? (users[0]?.id ?? FIRST_USER) : null;
  useEffect(() => {
    if (!isChosen && fallback) void setScope({ user: fallback });
  }, [isChosen, fallback, setScope]);

  // A conversation's name means nothing in another user's scope.
  const lastUser = useRef(address.user);
  useEffect(() => {
    if (lastUser.current && lastUser.current !== address.user) void setUrl({ conversation: null });
    lastUser.current = address.user;
  }, [address.user, setUrl]);

  return (
    <>
      <PageHeader
        title="Chat"
        summary={
          address.own ? 'What you say here is shared with all users' : isChosen && `as ${name}`
        }
      >
        <ReasonerBadge />
        <span className="xl:hidden">
          <Popover
            label="Conversations"
            open={listOpen}
            onOpenChange={setListOpen}
            trigger={<IconButton icon={History} label="Conversations" tone="plain" />}
          >
            <div className="max-h-96 w-64 overflow-y-auto">
              <Conversations onOpen={() => setListOpen(false)} />
            </div>
          </Popover>
        </span>
        <Button
          aria-label="New conversation"
          onClick={() => void setUrl({ conversation: null }, { history: 'push' })}
        >
          <SquarePen /> <span className="max-sm:hidden">New conversation</span>
        </Button>
      </PageHeader>
      {isChosen && (
        <div className="flex min-h-0 flex-1">
          <div className="w-56 shrink-0 overflow-y-auto border-r max-xl:hidden">
            <Conversations />
          </div>
          <div className="flex min-w-0 flex-1 flex-col">
            <Split inspector={selected && <Inspector id={selected} />}>
              <Thread key={address.user ?? ''} />
            </Split>
          </div>
        </div>
      )}
    </>
  );
}

function ReasonerBadge(): ReactNode {
  const { href } = useScope();
  const status = useStatus().data;
  if (!status) return null;
  const { model } = status;
  if (model && !model.budgetSpent) return <Badge icon={Sparkles}>{model.name}</Badge>;
  return (
    <Link
      href={href('/settings')}
      title="Answers come from memory alone, in plain sentences and quotations. Open Settings to change that."
      className="flex hover:underline"
    >
      <Badge icon={Cpu}>{model ? 'Budget spent: answering locally' : 'No model connected'}</Badge>
    </Link>
  );
}
