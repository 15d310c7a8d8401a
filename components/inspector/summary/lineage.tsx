import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { countOf } from '@/components/format/numbers';
import { MemoryQuote } from '@/components/memories/memory-quote';
import { transcriptParams } from '@/components/memories/views';
import { useScope } from '@/components/scope/scope-context';
import { Section } from '@/components/ui/section';
import { ShowMore } from '@/components/ui/show-more';
import { Problem } from '@/components/ui/states';
import type { Memory } from '@/lib/core/schemas/memory';
import { MemoryLink } from '../memory-link';

const TITLES = { sourceOf: 'Learned from', derivedFrom: 'Led to' };

interface LineageProps {
  memory: Memory;
  side: keyof typeof TITLES;
  /** Said in its place when there are none. */
  none?: string;
  aside?: ReactNode;
}

/** The memories that this one came from, or those that came from it. */
export function Lineage({ memory, side, none, aside }: LineageProps): ReactNode {
  const list = useMemories(memory.agent, { [side]: memory.id, status: 'all', limit: 4 });
  if (!list.data) return <Problem error={list.error} />;
  if (list.data.total === 0) return none && <p className="text-sm text-muted">{none}</p>;
  const lead = side === 'sourceOf' && memory.role === 'assistant' ? 'Cites' : TITLES[side];
  return (
    <Section title={`${lead} ${countOf(list.data.total, 'memory')}`} aside={aside}>
      {list.data.items.map((each) => (
        <div key={each.id} className="relative border-l-2 pl-2.5 hover:border-accent">
          <MemoryLink id={each.id} className="block">
            <MemoryQuote memory={each} />
          </MemoryLink>
          {each.status === 'active' && !each.pinned && (
            <ConversationLink memory={each} className="absolute right-0 bottom-0 text-sm">
              Open conversation
            </ConversationLink>
          )}
        </div>
      ))}
      <ShowMore list={list} />
    </Section>
  );
}

interface ConversationLinkProps {
  memory: Memory;
  className?: string;
  children: ReactNode;
}

/** Leads to a message's place in its conversation. */
export function ConversationLink({
  memory,
  className,
  children,
}: ConversationLinkProps): ReactNode {
  const { href } = useScope();
  return (
    memory.conversation && (
      <Link
        href={href('/memories', { ...transcriptParams(memory), memory: memory.id })}
        prefetch={false}
        className={clsx('text-accent hover:underline', className)}
      >
        {children}
      </Link>
    )
  );
}
