'use client';

import type { ReactNode } from 'react';
import { Chips } from '@/components/ui/chips';
import { PageHeader } from '@/components/ui/page-header';
import { optionsOf } from '@/components/ui/select';
import { Playground } from './playground/playground';
import { useRecallUrl } from './recall-url';
import { Recorded } from './recorded/recorded';

const VIEWS = optionsOf({ playground: 'Playground', recorded: 'Recorded' });

const SUMMARIES = {
  playground: 'Nothing here changes a memory’s strength',
  recorded: 'What agents really asked',
};

export function RecallPage(): ReactNode {
  const [{ view }, setUrl] = useRecallUrl();
  return (
    <>
      <PageHeader title="Recall" summary={<span className="max-sm:hidden">{SUMMARIES[view]}</span>}>
        <Chips
          label="View"
          value={view}
          options={VIEWS}
          onChange={(chosen) => void setUrl({ view: chosen, recall: null })}
        />
      </PageHeader>
      {view === 'playground' ? <Playground /> : <Recorded />}
    </>
  );
}
