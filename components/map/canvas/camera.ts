import type { Core } from 'cytoscape';
import type { Size } from '../layout/pack-boxes';

const MARGIN_PX = 20;
/** A small graph is not blown up beyond this. */
const LARGEST_FIT = 1.1;

/** What is left of a canvas for the graph. */
export function withinMargins({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth - 2 * MARGIN_PX, height: clientHeight - 2 * MARGIN_PX };
}

export function fit(cy: Core): void {
  cy.resize().fit(undefined, MARGIN_PX);
  if (cy.zoom() > LARGEST_FIT) cy.zoom(LARGEST_FIT).center();
}

export function zoomBy(cy: Core, factor: number): void {
  cy.zoom({
    level: cy.zoom() * factor,
    renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 },
  });
}
