'use client';

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { formatCount } from '@/components/format/numbers';
import { Inspector } from '@/components/inspector/inspector';
import { NEW_MEMORY, useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { Split } from '@/components/ui/split';
import { Pending } from '@/components/ui/states';
import { FilterBar } from './filter-bar';
import { useFilters } from './filters';
import { MemoryTable } from './memory-table';
import { NoMemories } from './no-memories';

export function MemoriesPage(): ReactNode {
  const { agent, address } = useScope();
  const [filters] = useFilters();
  const { selected, select } = useSelection();
  const query = { ...address, ...filters, q: filters.q.trim(), limit: 100 };
  const list = useMemories(agent.id, query);
  return (
    <>
      <PageHeader title="Memories" summary={list.data && formatCount(list.data.total)}>
        <Button tone="primary" onClick={() => select(NEW_MEMORY)}>
          <Plus /> Add memory
        </Button>
      </PageHeader>
      <Split inspector={selected && <Inspector id={selected} />}>
        <FilterBar />
        {!list.data && <Pending query={list} />}
        {list.data?.total === 0 &&
          (list.isPlaceholderData ? <Pending query={list} /> : <NoMemories />)}
        {/* Other filters start again at the top. */}
        {!!list.data?.total && <MemoryTable key={JSON.stringify(query)} list={list} />}
      </Split>
    </>
  );
}
