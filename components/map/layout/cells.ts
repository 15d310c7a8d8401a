import { CELL, PADDING, type Box, type Point } from './pack-boxes';

/** A node's room, by its centre. */
export interface Cell extends Point {
  width: number;
  /** Where its label stands, when that is not below it. */
  side?: 'left' | 'right';
}

/** A node stands this far above the centre of its cell, to leave room for its label. */
const LIFT = 14;
const MOST_SWAY = 20;
/** A lone node of a row keeps this much room for its label, and sways sideways in the rest. */
const ROOMY_WIDTH = 112;

export function spotOf({ x, y, side }: Cell): Point {
  return { x, y: side ? y : y - LIFT };
}

/**
 * `count` cells, spread over the box as evenly as its grid allows. Neighbours sway up and down in
 * the room that they have to spare, since an edge along a straight row would cross those between.
 */
export function cellsOf(box: Box, count: number): Cell[] {
  const fewestRows = Math.ceil(count / box.columns);
  const mostRows = Math.max(box.rows, Math.floor((box.height - 2 * PADDING) / CELL.height));
  const evenRows = Math.round(Math.sqrt((1.5 * count * box.height) / box.width));
  const rows = Math.min(mostRows, count, Math.max(fewestRows, evenRows));
  const height = (box.height - 2 * PADDING) / rows;
  const sway = Math.min(MOST_SWAY, (height - CELL.height) / 2);
  return Array.from({ length: rows }).flatMap((_, row) => {
    const inRow = Math.round(((row + 1) * count) / rows) - Math.round((row * count) / rows);
    const width = (box.width - 2 * PADDING) / inRow;
    if (inRow === 1 && rows === count && rows > 1) {
      const aside = Math.min(MOST_SWAY, Math.max(0, width - ROOMY_WIDTH) / 2);
      const x = box.x + box.width / 2 - aside * (-1) ** row;
      return { x, y: box.y + PADDING + height * (row + 0.5), width: width - 2 * aside };
    }
    return Array.from({ length: inRow }, (__, column) => ({
      x: box.x + PADDING + width * (column + 0.5),
      y: box.y + PADDING + height * (row + 0.5) + (inRow > 1 ? sway * (-1) ** (column + 1) : 0),
      width,
    }));
  });
}
