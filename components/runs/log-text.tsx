import { useState, type ReactNode } from 'react';
import { LongText } from '@/components/ui/long-text';
import { readChoice } from '@/lib/core/runs/routing';

/** An entry's text and its author. The reasons for a routing are folded away. */
export function LogText({ text, author }: { text: string; author?: string | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const routing = readChoice(text);
  return (
    <>
      <LongText text={routing?.choice ?? text} firstChars={300} />
      {author && <span className="text-muted"> · {author}</span>}
      {routing && (
        <>
          {' '}
          <button
            type="button"
            aria-expanded={isOpen}
            className="ml-1 text-sm text-muted underline hover:text-ink"
            onClick={() => setOpen(!isOpen)}
          >
            Why?
          </button>
          {isOpen && <span className="block text-sm text-muted">{routing.reasons}</span>}
        </>
      )}
    </>
  );
}
