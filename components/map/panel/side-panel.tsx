import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Inspector } from '@/components/inspector/inspector';

import { useMapNavigation } from '../map-url';
import type { Asking } from '../view/use-asking';
import type { MapView } from '../view/use-map-view';
import { ActivationList } from './activation-list';
import { Heatmap } from './heatmap';
import { NodeActions } from './node-actions';
import { RelationPanel } from './relation-panel';
import { TopicPanel } from './topic-panel';

interface SidePanelProps {
  view: MapView;
  recall: Asking;
}

/** The heatmap, or what a query found; and below it whatever is selected. */
export function SidePanel({ view, recall }: SidePanelProps): ReactNode {
  const { memory, link, box } = useMapNavigation().focus;
  const node = view.nodes.find(({ id }) => id === memory);
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      {view.nodes.length > 0 && (
        <div
          className={clsx(
            'flex min-h-0 flex-col',
            memory ? 'h-[30%] shrink-0' : 'flex-1',
            (memory ?? link ?? box) && 'border-b max-lg:hidden',
          )}
        >
          {view.activation ? (
            <ActivationList view={view} activation={view.activation} recall={recall} />
          ) : (
            <Heatmap view={view} />
          )}
        </div>
      )}
      {node && <NodeActions key={node.id} node={node} graph={view.graph} />}
      {memory && (
        <div className="flex min-h-0 flex-1">
          <Inspector id={memory} />
        </div>
      )}
      {link && <RelationPanel id={link} graph={view.graph} />}
      {box && <TopicPanel id={box} graph={view.graph} />}
    </div>
  );
}
