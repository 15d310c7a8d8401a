'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Split } from '@/components/ui/split';
import { Pending } from '@/components/ui/states';
import { EmptyMap, NoMatch, NotSleptYet } from './empty-map';
import { LABEL_FONT } from './layout/label';
import { MapHeader } from './map-header';
import { MapToolbar } from './map-toolbar';
import { useMapNavigation } from './map-url';
import { SidePanel } from './panel/side-panel';
import { TimeSlider } from './time-slider';
import { useMapKeys } from './use-map-keys';
import { useMapView } from './view/use-map-view';

// A canvas measures and draws its labels once, so their font has to be there first.
const GraphCanvas = dynamic(
  async () => {
    const [module] = await Promise.all([
      import('./canvas/graph-canvas'),
      document.fonts.load(LABEL_FONT),
    ]);
    return module.GraphCanvas;
  },
  { ssr: false },
);

export function MapPage(): ReactNode {
  const { view, graph, replay, recall } = useMapView();
  const { focus } = useMapNavigation();
  useMapKeys(view);
  const { around, topic, kind } = view?.graph.query ?? {};
  const isNarrowed = !!(around || topic || kind);
  const isDrawn = !!view?.nodes.length;
  const isFocused = !!(focus.memory ?? focus.link ?? focus.box);
  const lacksConcepts = !isNarrowed && !view?.nodes.some((node) => node.kind === 'concept');
  const panel = view && <SidePanel view={view} recall={recall} />;
  return (
    <>
      <MapHeader view={view} />
      <Split side={isDrawn && panel} inspector={isFocused && panel}>
        {!view && <Pending query={graph} />}
        {view && (isDrawn || isNarrowed) && <MapToolbar graph={view.graph} />}
        {view && !isDrawn && (isNarrowed ? <NoMatch /> : <EmptyMap />)}
        {isDrawn && lacksConcepts && <NotSleptYet />}
        {view && isDrawn && (
          <GraphCanvas view={view}>
            <TimeSlider replay={replay} />
          </GraphCanvas>
        )}
      </Split>
    </>
  );
}
