import type { Core } from 'cytoscape';
import { Download, Maximize, Minus, Plus } from 'lucide-react';
import { useCallback, useState, type KeyboardEvent, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useScope } from '@/components/scope/scope-context';
import { IconButton } from '@/components/ui/button';
import { messageOf } from '@/lib/core/errors';
import type { Point, Size } from '../layout/pack-boxes';
import type { MapView } from '../view/use-map-view';
import { fit, withinMargins, zoomBy } from './camera';
import { Drawing } from './drawing';
import { exportPng } from './export-png';
import { MapKey } from './map-key';

const ZOOM_STEP = 1.3;
const PAN_PX = 60;

const pan = (by: Partial<Point>) => (cy: Core) => void cy.panBy({ x: 0, y: 0, ...by });
const zoomIn = (cy: Core): void => zoomBy(cy, ZOOM_STEP);
const zoomOut = (cy: Core): void => zoomBy(cy, 1 / ZOOM_STEP);

const KEYS: Record<string, (cy: Core) => void> = {
  ArrowLeft: pan({ x: PAN_PX }),
  ArrowRight: pan({ x: -PAN_PX }),
  ArrowUp: pan({ y: PAN_PX }),
  ArrowDown: pan({ y: -PAN_PX }),
  '+': zoomIn,
  '=': zoomIn,
  '-': zoomOut,
  '0': fit,
};

/** The graph, above a bar with `children` and the camera's buttons. */
export function GraphCanvas({ view, children }: { view: MapView; children: ReactNode }): ReactNode {
  const { agent } = useScope();
  const [cy, setCy] = useState<Core | null>(null);
  // Measured once, so that resizing a panel does not rearrange the map.
  const [viewport, setViewport] = useState<Size | null>(null);
  const measureOnce = useCallback((frame: HTMLElement | null): void => {
    if (frame) setViewport(withinMargins(frame));
  }, []);
  const steer = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!cy || !move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(cy);
  };
  const save = (drawn: Core): void =>
    void exportPng(drawn, `${agent.id}-map`).catch((error) => toast.error(messageOf(error)));
  // Another part of the map gets a camera of its own.
  const part = JSON.stringify({ ...view.graph.query, include: null });
  return (
    <>
      <div
        ref={measureOnce}
        role="img"
        tabIndex={0}
        aria-label="Map of concepts and their relations"
        aria-keyshortcuts="J K Enter ArrowLeft ArrowRight ArrowUp ArrowDown"
        // Above the heatmap its height is fixed, or the rows that arrive later would cut the map off.
        className="relative min-h-0 -outline-offset-2 max-lg:h-[65dvh] lg:flex-1"
        onKeyDown={steer}
      >
        {viewport && <Drawing key={part} view={view} viewport={viewport} cy={cy} onReady={setCy} />}
      </div>
      <div className="flex min-h-12 shrink-0 flex-wrap items-center justify-end gap-x-3 border-t py-1 pr-3 pl-4">
        {children}
        <div className="flex">
          <IconButton icon={Minus} label="Zoom out" onClick={() => cy && zoomOut(cy)} />
          <IconButton icon={Plus} label="Zoom in" onClick={() => cy && zoomIn(cy)} />
          <IconButton icon={Maximize} label="Fit" onClick={() => cy && fit(cy)} />
          <IconButton icon={Download} label="Export PNG" onClick={() => cy && save(cy)} />
          <MapKey />
        </div>
      </div>
    </>
  );
}
