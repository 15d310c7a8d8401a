import type { Page } from '@playwright/test';
import type { Core } from 'cytoscape';

/** The parts of the dashboard that most tests touch. */
export function dashboardOf(page: Page) {
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const map = page.getByRole('img', { name: 'Map of concepts' });
  return {
    inspector,
    map,
    search: page.getByRole('searchbox', { name: 'Search by words or meaning' }),
    rows: page.getByRole('grid', { name: 'Memories' }).getByRole('rowgroup').getByRole('row'),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    field: (name: string) => inspector.getByLabel(name, { exact: true }),
    open: (name: string) => page.getByRole('navigation').getByRole('link', { name }).click(),
    async choose(select: string, option: string | RegExp) {
      await page.getByRole('combobox', { name: select }).click();
      await page.getByRole('option', { name: option }).click();
    },
    /** What the map's canvas shows, from the Cytoscape instance that its container holds. */
    async drawing() {
      await map.locator('canvas').first().waitFor();
      return map.locator('> div').evaluate((container) => {
        const { cy } = (container as unknown as { _cyreg: { cy: Core } })._cyreg;
        return {
          camera: { zoom: cy.zoom(), ...cy.pan() },
          edges: cy.edges().map((edge) => edge.data('type') as string),
          nodes: cy.nodes('.memory').map((node) => ({
            id: node.id(),
            position: node.renderedPosition(),
            bounds: node.renderedBoundingBox({ includeOverlays: false }),
            color: node.style('background-color') as string,
            dimmed: node.hasClass('dimmed'),
            glowing: node.hasClass('glowing'),
            unborn: node.hasClass('unborn'),
          })),
          titles: Object.fromEntries(
            cy
              .nodes('.title')
              .map((title) => [title.data('label') as string, title.renderedPosition()] as const),
          ),
        };
      });
    },
  };
}
