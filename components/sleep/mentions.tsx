import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { MemoryLink } from '@/components/inspector/memory-link';
import type { Mention, SleepEntry } from '@/lib/core/schemas/sleep';

const SHOWN_SOURCES = 3;

interface NameProps {
  id: string;
  /** What exists only in a preview cannot be opened. */
  stored: boolean;
  className?: string;
  children: ReactNode;
}

export function Name({ id, stored, className = '', children }: NameProps): ReactNode {
  if (!stored) return <span className={className}>{children}</span>;
  return (
    <MemoryLink
      id={id}
      className={`${className} hover:text-accent hover:underline aria-[current]:text-accent`}
    >
      {children}
    </MemoryLink>
  );
}

export function Mentioned({
  mention,
  className,
}: {
  mention?: Mention;
  className?: string;
}): ReactNode {
  if (!mention) return <span className="text-muted">an erased memory</span>;
  return (
    <Name {...mention} className={className}>
      {mention.speaker && <span className="font-medium">{mention.speaker}: </span>}
      {mention.label}
    </Name>
  );
}

/** The first of the sources that an entry added. The inspector lists them all. */
export function Sources({ entry, stored }: { entry: SleepEntry; stored: boolean }): ReactNode {
  const shown = entry.mentions.slice(0, SHOWN_SOURCES);
  const more = entry.totalMentions - shown.length;
  if (shown.length === 0) return null;
  return (
    <ul aria-label="Sources" className="border-l-2 pl-2.5 text-sm text-muted">
      {shown.map((mention) => (
        <li key={mention.id}>
          <Mentioned mention={mention} className="block truncate py-[3px]" />
        </li>
      ))}
      {more > 0 && (
        <li>
          <Name id={entry.change.entityId} stored={stored} className="block py-[3px]">
            and {formatCount(more)} more
          </Name>
        </li>
      )}
    </ul>
  );
}
