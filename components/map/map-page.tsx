'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useGraph } from '@/components/api/use-graph';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { Split } from '@/components/ui/split';
import { Pending } from '@/components/ui/states';
import { EmptyMap } from './empty-map';
import { HeatmapPanel } from './heatmap-panel';
import { LABEL_FONT } from './layout/label';
import { MapHeader } from './map-header';
import { MapToolbar } from './map-toolbar';
import { useMapUrl } from './map-url';

// A canvas measures and draws its labels once, so their font has to be there first.
const GraphCanvas = dynamic(
  async () => {
    const [module] = await Promise.all([import('./graph-canvas'), document.fonts.load(LABEL_FONT)]);
    return module.GraphCanvas;
  },
  { ssr: false },
);

export function MapPage(): ReactNode {
  const { agent, address } = useScope();
  const [{ perspective, around, limit }] = useMapUrl();
  const { selected } = useSelection();
  const query = useGraph(agent.id, { ...address, perspective, around, limit });
  const graph = query.data;
  const drawn = !!graph?.nodes.length;
  return (
    <>
      <MapHeader graph={graph} />
      <Split side={drawn && <HeatmapPanel />} inspector={selected && <Inspector id={selected} />}>
        {!graph && <Pending query={query} />}
        {graph && !drawn && <EmptyMap />}
        {graph && drawn && (
          <>
            <MapToolbar graph={graph} />
            {/* Another set of nodes gets a camera of its own; another perspective only recolours. */}
            <GraphCanvas
              key={JSON.stringify({ ...graph.query, perspective: null })}
              graph={graph}
            />
          </>
        )}
      </Split>
    </>
  );
}
