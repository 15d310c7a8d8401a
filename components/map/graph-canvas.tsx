import type { Core } from 'cytoscape';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { AskedGraph } from '@/components/api/use-graph';
import { IconButton } from '@/components/ui/button';
import { fit, withinMargins, zoomBy } from './camera';
import { Drawing } from './drawing';
import type { Size } from './layout/pack-boxes';
import { ScaleLegend } from './scale-legend';

const ZOOM_STEP = 1.3;

/** The graph, above its legend and its camera's buttons. */
export function GraphCanvas({ graph }: { graph: AskedGraph }): ReactNode {
  const [cy, setCy] = useState<Core | null>(null);
  // Measured once, so that resizing a panel does not rearrange the map.
  const [viewport, setViewport] = useState<Size | null>(null);
  const measureOnce = useCallback((frame: HTMLElement | null): void => {
    if (frame) setViewport(withinMargins(frame));
  }, []);
  return (
    <>
      <div
        ref={measureOnce}
        role="img"
        aria-label="Map of concepts and their relations"
        // Above the heatmap its height is fixed, or the rows that arrive later would cut the map off.
        className="relative min-h-0 max-lg:h-[65dvh] lg:flex-1"
      >
        {viewport && <Drawing graph={graph} viewport={viewport} cy={cy} onReady={setCy} />}
      </div>
      <div className="flex h-10 shrink-0 items-center border-t pr-3 pl-4 text-sm text-muted">
        <span className="mr-auto flex items-center gap-2">
          Strength <ScaleLegend />
          <span className="ml-3 @max-2xl:hidden">Size: how many memories it rests on</span>
        </span>
        <IconButton icon={Minus} label="Zoom out" onClick={() => cy && zoomBy(cy, 1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => cy && zoomBy(cy, ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit" onClick={() => cy && fit(cy)} />
      </div>
    </>
  );
}
