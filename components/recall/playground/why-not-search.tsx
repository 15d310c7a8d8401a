import { useState, type ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { MemoryQuote } from '@/components/memories/memory-quote';
import { useScope } from '@/components/scope/scope-context';
import { SearchInput } from '@/components/ui/search-input';
import { Section } from '@/components/ui/section';
import { Pending } from '@/components/ui/states';
import { useRecallUrl } from '../recall-url';

export function WhyNotSearch(): ReactNode {
  const [search, setSearch] = useState('');
  const [, setUrl] = useRecallUrl();
  function choose(id: string): void {
    setSearch('');
    void setUrl({ why: id });
  }
  return (
    <Section title="Why not this one?">
      <SearchInput label="Find the memory that you expected" value={search} onChange={setSearch} />
      {search.trim() && <Candidates search={search} onChoose={choose} />}
    </Section>
  );
}

/** From every scope and status, since either may be the cause. */
function Candidates({
  search,
  onChoose,
}: {
  search: string;
  onChoose: (id: string) => void;
}): ReactNode {
  const { agent } = useScope();
  const list = useMemories(agent.id, { q: search, status: 'all', limit: 5 });
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0) return <p className="text-muted">No memory matches.</p>;
  return (
    <ul className="-mx-2">
      {list.data.items.map((memory) => (
        <li key={memory.id}>
          <button
            type="button"
            className="flex w-full rounded px-2 py-1.5 hover:bg-selected"
            onClick={() => onChoose(memory.id)}
          >
            <MemoryQuote memory={memory} />
          </button>
        </li>
      ))}
    </ul>
  );
}
