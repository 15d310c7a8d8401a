import type { ReactNode } from 'react';
import { formatDate } from '@/components/format/times';
import { KIND_NAMES } from '@/components/format/words';
import { MemoryLine, MemoryMarks } from './memory-line';
import type { OwnedState } from './use-lead';

interface MemoryQuoteProps {
  memory: OwnedState;
  /** Quoted in place of the memory's start. */
  text?: string;
  /** More marks. */
  children?: ReactNode;
}

/** Two lines of a memory, above its kind and date. */
export function MemoryQuote({ memory, text, children }: MemoryQuoteProps): ReactNode {
  return (
    <span className="block min-w-0 flex-1 text-left">
      <span className="line-clamp-2 wrap-anywhere">
        <MemoryLine memory={memory} text={text} />
      </span>
      <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
        {KIND_NAMES[memory.kind]} · {formatDate(memory.at)} <MemoryMarks memory={memory} />{' '}
        {children}
      </span>
    </span>
  );
}
