import clsx from 'clsx';
import { type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemoryLink } from '@/components/inspector/memory-link';
import { Badge } from '@/components/ui/badge';
import { shorten } from '@/lib/core/label';
import type { Memory } from '@/lib/core/schemas/memory';

const NOTE_CHARS = 140;

export function wordsOf(memory: Memory | undefined): string {
  return shorten(memory?.label ?? memory?.content ?? '', NOTE_CHARS);
}

interface NotesProps {
  name: string;
  icon: LucideIcon;
  tone: 'good' | 'accent' | 'bad' | 'muted';
  children: ReactNode[];
}

export function Notes({ name, children, ...badge }: NotesProps): ReactNode {
  return (
    children.length > 0 && (
      <div>
        <Badge {...badge}>{name}</Badge>
        <ul aria-label={name} className="mt-0.5 space-y-1.5">
          {children}
        </ul>
      </div>
    )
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
