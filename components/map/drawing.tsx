import type { Core, EventObject, NodeSingular } from 'cytoscape';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import CytoscapeComponent from 'react-cytoscapejs';
import type { AskedGraph } from '@/components/api/use-graph';
import { useSelection } from '@/components/inspector/use-selection';
import type { Graph } from '@/lib/core/schemas/graph';
import { fit } from './camera';
import { elementsOf } from './elements';
import { LABEL_FONT, type Measure } from './layout/label';
import { layOut } from './layout/lay-out';
import type { Size } from './layout/pack-boxes';
import { useMapUrl } from './map-url';
import { useStylesheet } from './use-stylesheet';

const pen = new OffscreenCanvas(0, 0).getContext('2d') as OffscreenCanvasRenderingContext2D;

const measure: Measure = (text) => {
  pen.font = LABEL_FONT;
  return pen.measureText(text).width;
};

/** Around one memory, topics would only stand between it and what it touches. */
function withoutTopics(graph: Graph): Graph {
  return { ...graph, topics: [], nodes: graph.nodes.map((node) => ({ ...node, topic: null })) };
}

interface DrawingProps {
  graph: AskedGraph;
  viewport: Size;
  cy: Core | null;
  onReady: (cy: Core) => void;
}

export function Drawing({ graph, viewport, cy, onReady }: DrawingProps): ReactNode {
  const { selected, select } = useSelection();
  const [{ relation }] = useMapUrl();
  const stylesheet = useStylesheet();
  const shown = useMemo(() => (graph.query.around ? withoutTopics(graph) : graph), [graph]);
  const layout = useMemo(() => layOut(shown, viewport), [shown, viewport]);
  const elements = useMemo(
    () => elementsOf(shown, layout, { selected, relation, measure }),
    [shown, layout, selected, relation],
  );

  const onTap = useEffectEvent(({ target }: EventObject) =>
    select(target === cy ? null : (target as NodeSingular).id()),
  );
  useEffect(() => {
    cy?.on('tap', (event) => onTap(event))
      .on('mouseover', 'node', () => cy.container()?.classList.add('cursor-pointer'))
      .on('mouseout', 'node', () => cy.container()?.classList.remove('cursor-pointer'));
    return () => void cy?.off('tap mouseover mouseout');
  }, [cy]);

  // The camera moves by itself only when the map changes its shape.
  const shape = JSON.stringify(layout.boxes.map(({ width, height }) => [width, height]));
  useEffect(() => {
    if (cy && !cy.destroyed()) fit(cy);
  }, [cy, shape]);

  return (
    <CytoscapeComponent
      cy={onReady}
      elements={elements}
      stylesheet={stylesheet}
      minZoom={0.1}
      maxZoom={3}
      autoungrabify
      autounselectify
      boxSelectionEnabled={false}
      style={{ position: 'absolute', inset: 0 }}
    />
  );
}
