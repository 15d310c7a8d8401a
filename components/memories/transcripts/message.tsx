import clsx from 'clsx';
import { Lightbulb } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatTime } from '@/components/format/times';
import { capitalise } from '@/components/format/words';
import { MemoryLink } from '@/components/inspector/memory-link';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { LongText } from '@/components/ui/long-text';
import { lineOf } from '@/lib/core/label';
import type { TranscriptMessage } from '@/lib/core/schemas/browse';
import { MemoryMarks } from '../memory-line';

interface MessageProps {
  message: TranscriptMessage;
  isOnRight: boolean;
}

export function Message({ message, isOnRight }: MessageProps): ReactNode {
  const { id, speaker, role, user, at, content, facts } = message;
  const { agent, nameOfUser } = useScope();
  const isSelected = useSelection().selected === id;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isSelected) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  const names: Record<string, string | null> = {
    user: user && nameOfUser(user),
    assistant: agent.name,
  };
  return (
    <div
      ref={element}
      className={clsx('flex scroll-my-24 flex-col gap-1', isOnRight ? 'items-end' : 'items-start')}
    >
      <MemoryLink
        id={id}
        className="flex gap-2 text-sm text-muted hover:text-accent hover:underline"
      >
        <span className="font-semibold">
          {speaker ?? names[role ?? ''] ?? capitalise(role ?? 'event')}
        </span>{' '}
        {formatTime(at).slice(-5)} <MemoryMarks memory={message} />
      </MemoryLink>
      <p
        className={clsx(
          'max-w-[85%] rounded-lg border px-3 py-1.5',
          isOnRight ? 'bg-selected' : 'bg-panel',
          isSelected && 'border-accent',
        )}
      >
        <LongText text={content} firstChars={1_500} />
      </p>
      {facts.length > 0 && (
        <ul aria-label="Learned from it" className="max-w-[85%] space-y-0.5 text-sm wrap-anywhere">
          {facts.map((fact) => (
            <li key={fact.id} className={clsx('flex gap-1.5', isOnRight && 'justify-end')}>
              <Lightbulb className="mt-[3px] size-3 text-accent" />
              <MemoryLink
                id={fact.id}
                className={clsx(
                  'hover:underline aria-[current]:font-semibold',
                  fact.status === 'trashed' || fact.status === 'superseded'
                    ? 'text-muted line-through'
                    : 'text-accent',
                )}
              >
                {lineOf(fact.content, 200)}
              </MemoryLink>
              <MemoryMarks memory={fact} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
