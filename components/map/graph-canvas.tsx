import type { Core } from 'cytoscape';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { AskedGraph } from '@/components/api/use-graph';
import { IconButton } from '@/components/ui/button';
import { fit, withinMargins, zoomBy } from './camera';
import { Drawing } from './drawing';
import type { Size } from './layout/pack-boxes';
import { ScaleLegend } from './scale-legend';
import { scaleTop } from './strength-scale';

const ZOOM_STEP = 1.3;

/** The graph, above its legend and its camera's buttons. */
export function GraphCanvas({ graph }: { graph: AskedGraph }): ReactNode {
  const [cy, setCy] = useState<Core | null>(null);
  // Measured once, so that resizing a panel does not rearrange the map.
  const [viewport, setViewport] = useState<Size | null>(null);
  const measureOnce = useCallback((frame: HTMLElement | null): void => {
    if (frame) setViewport(withinMargins(frame));
  }, []);
  // A new memory has strength 1, which should look middling, and at most that in a perspective.
  const top = scaleTop(
    graph.nodes.map(({ strength }) => strength),
    graph.query.perspective ? 1 : 2,
  );
  return (
    <>
      <div
        ref={measureOnce}
        role="img"
        aria-label="Map of concepts and their relations"
        className="relative min-h-0 flex-1 max-lg:min-h-[60dvh]"
      >
        {viewport && (
          <Drawing graph={graph} viewport={viewport} top={top} cy={cy} onReady={setCy} />
        )}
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
