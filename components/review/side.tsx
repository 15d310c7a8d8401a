import clsx from 'clsx';
import type { ReactNode } from 'react';
import { countOf, formatUses } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { capitalise, KIND_NAMES } from '@/components/format/words';
import type { Piece } from '@/components/inspector/history/diff-text';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryMarks } from '@/components/memories/memory-line';
import { MemoryQuote } from '@/components/memories/memory-quote';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { ReviewSide } from '@/lib/core/schemas/review';

interface SideProps {
  name: 'older' | 'newer';
  side: ReviewSide;
  /** Its words, of which those that the other side lacks are marked. */
  pieces: Piece[];
  /** The button that keeps it. */
  children?: ReactNode;
}

export function Side({ name, side: { memory, sources }, pieces, children }: SideProps): ReactNode {
  const unlisted = memory.sources.length - sources.length;
  return (
    <div role="group" aria-label={`The ${name}`} className="flex min-w-0 flex-col gap-2.5 p-4">
      <div className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
        <span>
          <span className="font-semibold text-ink">{capitalise(name)}</span> ·{' '}
          {KIND_NAMES[memory.kind]} · {formatDate(memory.at)} · {formatUses(memory.uses)}
        </span>
        <MemoryMarks memory={memory} />
        <span className="ml-auto w-20 max-sm:hidden" title="Strength">
          <StrengthBar strength={memory.strength} />
        </span>
      </div>
      <MemoryLink
        id={memory.id}
        className={clsx(
          'line-clamp-6 text-lg wrap-anywhere hover:underline',
          memory.status !== 'active' && 'text-muted',
        )}
      >
        {pieces.map(({ change, text }, index) =>
          change === 'none' || !text.trim() ? (
            text
          ) : (
            <mark key={index} className="rounded-xs bg-accent/15 px-0.5 font-semibold text-ink">
              {text}
            </mark>
          ),
        )}
      </MemoryLink>
      <div className="mb-auto space-y-1.5">
        <p className="text-sm text-muted">
          {memory.sources.length === 0 ? 'Stored directly, with no source' : 'Learned from'}
          {unlisted > 0 && ` ${countOf(memory.sources.length, 'memory')}, among them`}
        </p>
        {sources.map((source) => (
          <MemoryLink
            key={source.id}
            id={source.id}
            className="block border-l-2 pl-2.5 hover:border-accent"
          >
            <MemoryQuote memory={source} />
          </MemoryLink>
        ))}
      </div>
      {children}
    </div>
  );
}
