import type { ReactNode } from 'react';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryQuote } from '@/components/memories/memory-quote';
import type { OwnedState } from '@/components/memories/use-lead';
import { PublisherBadge } from './publisher-badge';
import { ScoreBar, type Scored } from './score-bar';

interface ResultRowProps {
  rank?: number;
  id: string;
  /** The memory, or why it cannot be shown. */
  memory: OwnedState | string;
  passage?: string;
  scored: Scored;
  marks?: ReactNode;
  /** Shown below the memory. */
  children?: ReactNode;
}

export function ResultRow({
  rank,
  id,
  memory,
  passage,
  scored,
  marks,
  children,
}: ResultRowProps): ReactNode {
  return (
    <li className="flex gap-3 border-b px-4 py-2.5 has-[[aria-current]]:bg-selected">
      <span className="w-4 shrink-0 text-right text-muted tabular-nums">{rank}</span>
      <div className="flex min-w-0 flex-1 gap-x-6 gap-y-1.5 @max-2xl:flex-col">
        <div className="min-w-0 flex-1">
          {typeof memory !== 'string' ? (
            <MemoryLink id={id} className="block hover:text-accent">
              <MemoryQuote memory={memory} text={passage}>
                <PublisherBadge agent={memory.agent} />
                {marks}
              </MemoryQuote>
            </MemoryLink>
          ) : (
            <p className="text-muted">
              {memory} {marks}
            </p>
          )}
          {children}
        </div>
        <div className="shrink-0 @2xl:w-68">
          <ScoreBar {...scored} />
        </div>
      </div>
    </li>
  );
}

export function ListHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="border-b px-4 pt-5 pb-2 text-sm font-semibold text-muted">{children}</h2>;
}
