import type { ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { countOf } from '@/components/format/numbers';
import { MemoryQuote } from '@/components/memories/memory-quote';
import { Section } from '@/components/ui/section';
import { ShowMore } from '@/components/ui/show-more';
import { Problem } from '@/components/ui/states';
import type { Memory } from '@/lib/core/schemas/memory';
import { MemoryLink } from './memory-link';

const TITLES = { sourceOf: 'Learned from', derivedFrom: 'Led to' };

/** The memories that this one came from, or those that came from it. */
export function Lineage({
  memory,
  side,
}: {
  memory: Memory;
  side: keyof typeof TITLES;
}): ReactNode {
  const list = useMemories(memory.agent, { [side]: memory.id, status: 'all', limit: 4 });
  if (!list.data?.total) return <Problem error={list.error} />;
  return (
    <Section title={`${TITLES[side]} ${countOf(list.data.total, 'memory')}`}>
      {list.data.items.map((each) => (
        <MemoryLink
          key={each.id}
          id={each.id}
          className="block border-l-2 pl-2.5 hover:border-accent"
        >
          <MemoryQuote memory={each} />
        </MemoryLink>
      ))}
      <ShowMore list={list} />
    </Section>
  );
}
