export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A topic's rectangle, from its top left corner, and the grid that its nodes stand on. */
export interface Box extends Point, Size {
  columns: number;
  rows: number;
}

/** The room of one node with its label. No two cells overlap, so no two labels do. */
export const CELL: Size = { width: 96, height: 62 };
/** Above each box, with its title. */
export const GAP: Size = { width: 18, height: 36 };
export const PADDING = 6;
const MAX_STRETCH = 1.9;

interface Shelf {
  rows: number;
  /** Of each box on it. */
  columns: number[];
}

/**
 * A box for each count of nodes, in order. Boxes stand on shelves of equal width, and of all the
 * ways to fill the shelves, the one that appears largest in the viewport wins.
 */
export function packBoxes(counts: number[], viewport: Size): Box[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  let best = { shelves: [] as Shelf[], zoom: 0 };
  for (let columns = 1; columns <= Math.min(total, 3 * Math.sqrt(total)); columns++) {
    const shelves = fillShelves(counts, columns);
    const { width, height } = sizeOf(shelves);
    const zoom = Math.min(viewport.width / width, viewport.height / height);
    if (zoom >= best.zoom) best = { shelves, zoom };
  }
  // What the viewport has to spare at that zoom goes to the boxes, not to the size of the text.
  const zoom = Math.min(1, best.zoom);
  const { width, height } = sizeOf(best.shelves);
  return placeShelves(best.shelves, {
    width: Math.min(viewport.width / zoom, width * MAX_STRETCH),
    height: Math.min(viewport.height / zoom, height * MAX_STRETCH),
  });
}

/** Each shelf takes the number of rows that leaves the least of it empty. */
function fillShelves(counts: number[], maxColumns: number): Shelf[] {
  const [first] = counts;
  if (first === undefined) return [];
  const fewestRows = Math.max(Math.ceil(first / maxColumns), first > 3 ? 2 : 1);
  const options = [0, 1, 2, 3].map((extra) => fillShelf(counts, fewestRows + extra, maxColumns));
  const density = ({ rows, columns }: Shelf): number =>
    sum(counts.slice(0, columns.length)) / (heightOf(rows) + GAP.height);
  const shelf = options.reduce((best, each) => (density(each) > density(best) ? each : best));
  return [shelf, ...fillShelves(counts.slice(shelf.columns.length), maxColumns)];
}

function fillShelf(counts: number[], rows: number, maxColumns: number): Shelf {
  const columns: number[] = [];
  for (const count of counts) {
    const needed = Math.max(Math.ceil(count / rows), count > 2 ? 2 : 1);
    if (columns.length > 0 && sum(columns) + needed > maxColumns) break;
    columns.push(needed);
  }
  return { rows, columns };
}

function placeShelves(shelves: Shelf[], full: Size): Box[] {
  const sparePerRow = (full.height - sizeOf(shelves).height) / sum(shelves.map(({ rows }) => rows));
  let y = 0;
  return shelves.flatMap((shelf) => {
    const sparePerColumn = (full.width - widthOf(shelf)) / sum(shelf.columns);
    const height = heightOf(shelf.rows) + shelf.rows * sparePerRow;
    let x = 0;
    const boxes = shelf.columns.map((columns) => {
      const width = columns * (CELL.width + sparePerColumn) + 2 * PADDING;
      const box = { x, y, width, height, columns, rows: shelf.rows };
      x += width + GAP.width;
      return box;
    });
    y += height + GAP.height;
    return boxes;
  });
}

function sizeOf(shelves: Shelf[]): Size {
  return {
    width: Math.max(0, ...shelves.map(widthOf)),
    height: sum(shelves.map(({ rows }) => heightOf(rows) + GAP.height)),
  };
}

function widthOf({ columns }: Shelf): number {
  return sum(columns.map((count) => count * CELL.width + 2 * PADDING + GAP.width)) - GAP.width;
}

function heightOf(rows: number): number {
  return rows * CELL.height + 2 * PADDING;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
