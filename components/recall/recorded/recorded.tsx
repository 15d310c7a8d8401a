import type { ReactNode } from 'react';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { Split } from '@/components/ui/split';
import { RecallList } from './recall-list';
import { useRecallUrl } from '../recall-url';
import { Replay } from './replay';

export function Recorded(): ReactNode {
  const [{ recall }] = useRecallUrl();
  const { selected } = useSelection();
  return (
    <Split inspector={selected && <Inspector id={selected} />}>
      <div key={recall} className="flex min-h-0 flex-1 flex-col overflow-y-auto">
        {recall ? <Replay id={recall} /> : <RecallList />}
      </div>
    </Split>
  );
}
