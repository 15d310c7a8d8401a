import { useEffect, useRef, type ReactNode } from 'react';
import { useTurns } from '@/components/api/use-chat';
import { useStatus } from '@/components/api/use-installation';
import { useScope } from '@/components/scope/scope-context';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import { useChatUrl } from './chat-url';
import { Composer } from './composer';
import { Opening } from './opening';
import { Said, Thinking, TurnRow, TurnView } from './turn-view';
import { useExchange } from './use-exchange';

const COLUMN = 'mx-auto w-full max-w-5xl px-4 @3xl:px-8';

export function Thread(): ReactNode {
  const { agent, address } = useScope();
  const [{ conversation }] = useChatUrl();
  const list = useTurns(agent.id, address.user, conversation);
  const hasModel = useStatus().data?.reasoner === 'model';
  const exchange = useExchange();
  const live = exchange.live?.conversation === conversation ? exchange.live : null;

  const stored = conversation === null || list.isPlaceholderData ? [] : (list.data?.items ?? []);
  const turns = stored.toReversed().map((turn) => (turn.id === live?.turn?.id ? live.turn : turn));
  if (live?.turn && !turns.includes(live.turn)) turns.push(live.turn);
  // The server stores a turn before it has learned from it, and the list may have seen that.
  const shown =
    live && !live.turn ? turns.filter(({ answer, id }) => answer || id !== stored[0]?.id) : turns;
  const isLoading = conversation !== null && !live && (!list.data || list.isPlaceholderData);

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [conversation, live?.message]);

  return (
    <>
      {/* A reversed column stays at its end as it grows, unless the reader has scrolled up. */}
      <div ref={scroller} className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto">
        {isLoading ? (
          <Pending query={list} />
        ) : shown.length === 0 && !live ? (
          <div className={`${COLUMN} my-auto`}>
            <TurnRow>
              <Opening onAsk={(question) => void exchange.say(question)} />
            </TurnRow>
          </div>
        ) : (
          <div
            role="log"
            aria-label="Conversation"
            aria-busy={!!live}
            className={`${COLUMN} mb-auto space-y-7 py-6`}
          >
            {stored.length > 0 && <ShowMore list={list} />}
            {shown.map((turn) => (
              <TurnView
                key={turn.id}
                turn={turn}
                settled={turn !== live?.turn}
                hasModel={hasModel}
                onRetry={exchange.live ? undefined : () => exchange.retry(turn)}
              />
            ))}
            {live && !live.turn && (
              <TurnRow>
                <Said text={live.message} />
                <Thinking />
              </TurnRow>
            )}
          </div>
        )}
      </div>
      <div className={`${COLUMN} pb-4`}>
        <TurnRow>
          <Composer exchange={exchange} agentName={agent.name} />
        </TurnRow>
      </div>
    </>
  );
}
