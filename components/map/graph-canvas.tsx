import type { Core, EventObject, NodeSingular } from 'cytoscape';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import CytoscapeComponent from 'react-cytoscapejs';
import type { AskedGraph } from '@/components/api/use-graph';
import { useSelection } from '@/components/inspector/use-selection';
import { IconButton } from '@/components/ui/button';
import { fit, zoomBy } from './camera';
import { elementsOf } from './elements';
import { LABEL_FONT, type Measure } from './layout/label';
import { layOut } from './layout/lay-out';
import type { Size } from './layout/pack-boxes';
import { useMapUrl } from './map-url';
import { ScaleLegend } from './scale-legend';
import { scaleTop } from './strength-scale';
import { useStylesheet } from './use-stylesheet';

const ZOOM_STEP = 1.3;

const pen = new OffscreenCanvas(0, 0).getContext('2d') as OffscreenCanvasRenderingContext2D;
const measure: Measure = (text) => {
  pen.font = LABEL_FONT;
  return pen.measureText(text).width;
};

export function GraphCanvas({ graph }: { graph: AskedGraph }): ReactNode {
  // Measured once, so that resizing a panel does not rearrange the map.
  const [viewport, setViewport] = useState<Size | null>(null);
  const measureOnce = useCallback((frame: HTMLElement | null): void => {
    if (frame) setViewport({ width: frame.clientWidth, height: frame.clientHeight });
  }, []);
  return (
    <div ref={measureOnce} className="flex min-h-0 flex-1 flex-col max-lg:min-h-[70dvh]">
      {viewport && <Drawing graph={graph} viewport={viewport} />}
    </div>
  );
}

function Drawing({ graph, viewport }: { graph: AskedGraph; viewport: Size }): ReactNode {
  const [cy, setCy] = useState<Core | null>(null);
  const { selected, select } = useSelection();
  const [{ relation }] = useMapUrl();
  const stylesheet = useStylesheet();

  // Around one memory, topics would only stand between it and what it touches.
  const shown = useMemo(
    () =>
      graph.query.around
        ? { ...graph, topics: [], nodes: graph.nodes.map((node) => ({ ...node, topic: null })) }
        : graph,
    [graph],
  );
  const layout = useMemo(() => layOut(shown, viewport), [shown, viewport]);
  const top = scaleTop(graph.nodes.map(({ strength }) => strength));
  const elements = useMemo(
    () => elementsOf(shown, layout, { selected, relation, top, measure }),
    [shown, layout, selected, relation, top],
  );

  const onTap = useEffectEvent(({ target }: EventObject) =>
    select(target === cy ? null : (target as NodeSingular).id()),
  );
  useEffect(() => {
    const listener = (event: EventObject): void => onTap(event);
    cy?.on('tap', listener);
    return () => void cy?.off('tap', listener);
  }, [cy]);

  // The camera moves by itself only when the map changes its shape.
  const shape = JSON.stringify(layout.boxes.map(({ width, height }) => [width, height]));
  useEffect(() => {
    if (cy && !cy.destroyed()) fit(cy);
  }, [cy, shape]);

  return (
    <>
      <div
        role="img"
        aria-label="Map of concepts and their relations"
        className="relative min-h-0 flex-1"
      >
        <CytoscapeComponent
          cy={setCy}
          elements={elements}
          stylesheet={stylesheet}
          minZoom={0.1}
          maxZoom={3}
          autoungrabify
          autounselectify
          boxSelectionEnabled={false}
          style={{ position: 'absolute', inset: 0 }}
        />
      </div>
      <div className="flex h-10 shrink-0 items-center border-t pr-3 pl-4 text-sm text-muted">
        <span className="mr-auto flex items-center gap-2">
          Strength <ScaleLegend top={top} />
          <span className="ml-3 @max-2xl:hidden">Size: how many memories it rests on</span>
        </span>
        <IconButton icon={Minus} label="Zoom out" onClick={() => cy && zoomBy(cy, 1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => cy && zoomBy(cy, ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit" onClick={() => cy && fit(cy)} />
      </div>
    </>
  );
}
