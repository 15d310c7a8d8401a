import clsx from 'clsx';
import { type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MemoryLink } from '@/components/inspector/memory-link';
import { Badge } from '@/components/ui/badge';
import { shorten } from '@/lib/core/label';
import type { Memory } from '@/lib/core/schemas/memory';

const NOTE_CHARS = 140;
const UNFOLDED = 3;

export function wordsOf(memory: Memory | undefined): string {
  return shorten(memory?.label ?? memory?.content ?? '', NOTE_CHARS);
}

interface NotesProps {
  name: string;
  icon: LucideIcon;
  tone: 'good' | 'accent' | 'bad' | 'muted';
  folds?: boolean;
  children: ReactNode[];
}

export function Notes({ name, folds, children, ...badge }: NotesProps): ReactNode {
  return (
    children.length > 0 && (
      <div>
        <Badge {...badge}>{name}</Badge>
        <ul aria-label={name} className="mt-0.5 space-y-1.5">
          {folds ? <Folded>{children}</Folded> : children}
        </ul>
      </div>
    )
  );
}

/** The first few items of a list, so that on a phone a long one does not push the answer away. */
export function Folded({ children }: { children: ReactNode[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // The button would take the room of the one item that it hides.
  if (children.length <= UNFOLDED + 1) return children;
  return (
    <>
      {isOpen ? children : children.slice(0, UNFOLDED)}
      <li>
        <button
          type="button"
          aria-expanded={isOpen}
          className="min-h-6 text-accent hover:underline"
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Show fewer' : `Show ${children.length - UNFOLDED} more`}
        </button>
      </li>
    </>
  );
}

export function Note({ memory, struck }: { memory: Memory; struck?: boolean }): ReactNode {
  return (
    <MemoryLink
      id={memory.id}
      className={clsx(
        'block wrap-anywhere hover:text-accent aria-[current]:text-accent',
        struck && 'text-muted line-through',
      )}
    >
      {memory.kind === 'episode' ? `“${wordsOf(memory)}”` : wordsOf(memory)}
    </MemoryLink>
  );
}

/** What went to the trash with a forgotten memory: its earlier values, and messages that told it. */
export function TakenAlong({ memories }: { memories: readonly Memory[] }): ReactNode {
  return (
    memories.length > 0 && (
      <div className="mt-1">
        <p className="text-muted">Along with</p>
        <ul aria-label="Along with" className="space-y-1">
          <Folded>
            {memories.map((memory) => (
              <li key={memory.id}>
                <Note memory={memory} struck={memory.status === 'trashed'} />
              </li>
            ))}
          </Folded>
        </ul>
      </div>
    )
  );
}
