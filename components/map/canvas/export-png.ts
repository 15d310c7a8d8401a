import type { Core } from 'cytoscape';
import { colorOf } from './use-stylesheet';

const SCALE = 2;
const MARGIN_PX = 48;
const LONGEST_SIDE_PX = 8_000;

/** Downloads the whole map as it is coloured now, wherever the camera stands. */
export async function exportPng(cy: Core, name: string): Promise<void> {
  const { w, h } = cy.elements().boundingBox();
  const scale = Math.min(SCALE, LONGEST_SIDE_PX / Math.max(w, h));
  const drawn = await createImageBitmap(
    await cy.png({ full: true, scale, output: 'blob-promise' }),
  );
  const sheet = new OffscreenCanvas(drawn.width + 2 * MARGIN_PX, drawn.height + 2 * MARGIN_PX);
  const pen = sheet.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colorOf('page');
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.drawImage(drawn, MARGIN_PX, MARGIN_PX);

  const href = URL.createObjectURL(await sheet.convertToBlob());
  Object.assign(document.createElement('a'), { href, download: `${name}.png` }).click();
  URL.revokeObjectURL(href);
}
