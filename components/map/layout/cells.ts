import { PADDING, type Box, type Point } from './pack-boxes';

/** A node's room in its box, by its centre. */
export interface Cell extends Point {
  width: number;
}

/** `count` cells, spread over the box as evenly as its grid allows. */
export function cellsOf(box: Box, count: number): Cell[] {
  const fewestRows = Math.ceil(count / box.columns);
  const evenRows = Math.round(Math.sqrt((count * box.height) / box.width));
  const rows = Math.min(box.rows, count, Math.max(fewestRows, evenRows));
  const height = (box.height - 2 * PADDING) / rows;
  return Array.from({ length: rows }).flatMap((_, row) => {
    const inRow = Math.round(((row + 1) * count) / rows) - Math.round((row * count) / rows);
    const width = (box.width - 2 * PADDING) / inRow;
    return Array.from({ length: inRow }, (__, column) => ({
      x: box.x + PADDING + width * (column + 0.5),
      y: box.y + PADDING + height * (row + 0.5),
      width,
    }));
  });
}
