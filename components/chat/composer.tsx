import { ArrowUp, Square } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { useChatUrl } from './chat-url';
import type { Exchange } from './use-exchange';

export function Composer({
  exchange,
  agentName,
}: {
  exchange: Exchange;
  agentName: string;
}): ReactNode {
  const [{ compare, conversation }, setUrl] = useChatUrl();
  const [draft, setDraft] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), [conversation]);

  async function submit(): Promise<void> {
    const message = draft.trim();
    if (!message || exchange.live) return;
    setDraft('');
    if (!(await exchange.say(message)))
      setDraft((typed) => [message, typed].filter(Boolean).join('\n'));
  }

  return (
    <form
      className="rounded-lg border bg-panel focus-within:border-accent"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <textarea
        ref={field}
        aria-label="Message"
        placeholder={`Tell ${agentName} something, or ask`}
        value={draft}
        rows={1}
        className="block field-sizing-content max-h-60 w-full resize-none px-3 pt-2.5 pb-1 outline-none placeholder:text-muted"
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          void submit();
        }}
      />
      <div className="flex items-center justify-between gap-2 py-1.5 pr-1.5 pl-3">
        <label className="flex items-center gap-1.5 text-sm text-muted">
          <input
            type="checkbox"
            role="switch"
            checked={compare}
            className="accent-accent"
            onChange={({ target }) => void setUrl({ compare: target.checked })}
          />
          Compare with no memory
        </label>
        {exchange.live ? (
          <IconButton
            key="stop"
            icon={Square}
            label="Stop"
            tone="plain"
            onClick={() => exchange.stop()}
          />
        ) : (
          <IconButton
            key="send"
            type="submit"
            icon={ArrowUp}
            label="Send"
            tone="primary"
            disabled={!draft.trim()}
          />
        )}
      </div>
    </form>
  );
}
