import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { path } from '@/components/api/client';
import { streamTurn } from '@/components/api/use-chat';
import { fromLocalInput, toLocalInput } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { conversationName } from '@/lib/core/chat/conversation-name';
import type { Turn } from '@/lib/core/schemas/chat';
import { useChatUrl } from './chat-url';

/** A turn that is being answered. */
export interface Live {
  conversation: string;
  message: string;
  /** Null until the server has learned from the message and recalled. */
  turn: Turn | null;
}

export interface Exchange {
  live: Live | null;
  /** Resolves to false when the message never arrived, so that it can be put back. */
  say(message: string): Promise<boolean>;
  retry(turn: Turn): void;
  stop(): void;
}

/** The present time with the browser's offset, by which the server reads "today". */
function localNow(): string {
  const now = new Date().toISOString();
  return fromLocalInput(toLocalInput(now)).replace(/:00(?=[+-])/, now.slice(16, 23));
}

export function useExchange(): Exchange {
  const { agent, address } = useScope();
  const [{ conversation, compare }, setUrl] = useChatUrl();
  const client = useQueryClient();
  const [live, setLive] = useState<Live | null>(null);
  const stopper = useRef<AbortController>(null);
  const arrived = useRef(false);

  const append = (field: 'answer' | 'withoutMemory', text: string): void =>
    setLive((now) =>
      now?.turn ? { ...now, turn: { ...now.turn, [field]: (now.turn[field] ?? '') + text } } : now,
    );

  const exchange = useMutation({
    async mutationFn({ route, body }: { route: string; body: object }) {
      const { signal } = (stopper.current = new AbortController());
      arrived.current = false;
      await streamTurn(route, body, signal, (event) => {
        if (event.type === 'answer' || event.type === 'withoutMemory')
          return append(event.type, event.text);
        const turn = event.type === 'start' ? event.turn : event.reply;
        arrived.current = true;
        setLive((now) => now && { ...now, turn });
      }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
        arrived.current = true;
      });
    },
    // The stored turn takes the live one's place only once it has been read.
    onSettled: () => client.invalidateQueries().then(() => setLive(null)),
    meta: { refetches: ['nothing'] },
  });

  return {
    live,
    say(message) {
      const at = localNow();
      const name = conversation ?? conversationName(at, uuid());
      void setUrl({ conversation: name });
      setLive({ conversation: name, message, turn: null });
      const body = { user: address.user ?? undefined, conversation: name, message, compare, at };
      return exchange.mutateAsync({ route: path`/agents/${agent.id}/chat`, body }).then(
        () => true,
        () => arrived.current,
      );
    },
    retry(turn) {
      setLive({
        conversation: turn.conversation,
        message: '',
        turn: { ...turn, answer: '', notices: [] },
      });
      exchange.mutate({ route: path`/turns/${turn.id}/retry`, body: {} });
    },
    stop: () => stopper.current?.abort(),
  };
}
