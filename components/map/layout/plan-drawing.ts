import type { Graph } from '@/lib/core/schemas/graph';
import { spotOf, type Cell } from './cells';
import { fanOut } from './fan-out';
import { fitLine, wrapLabel, type Measure } from './label';
import { layOut, type Layout } from './lay-out';
import type { Point, Size } from './pack-boxes';
import { routeEdges, type Obstacle, type Route } from './route-edges';

const DIAMETER = { min: 13, max: 30 };
const LABEL = { maxWidth: 150, gap: 8, lineHeight: 13 };
/** An edge through a node reads as that node's relation, which is worse than crossing a label. */
const THROUGH_A_NODE = 5;
/** A box's title stands this far above it. */
export const TITLE_RISE = 12;

/** All of a drawing that neither time, perspective nor selection changes. */
export interface Plan extends Layout {
  spots: Map<string, Point>;
  /** By the id of a node or a box. */
  labels: Map<string, string>;
  routes: Map<string, Route>;
  diameterOf: (instances: number) => number;
}

export function planDrawing(graph: Graph, isFan: boolean, viewport: Size, measure: Measure): Plan {
  const layout = (isFan ? fanOut : layOut)(graph, viewport);
  const mostInstances = Math.max(8, ...graph.nodes.map(({ instances }) => instances));
  const diameterOf = (instances: number): number =>
    DIAMETER.min + (DIAMETER.max - DIAMETER.min) * Math.sqrt(instances / mostInstances);
  const spots = new Map<string, Point>();
  const labels = new Map<string, string>();
  const obstacles: Obstacle[] = [];

  const nodes = isFan ? graph.nodes : layout.boxes.flatMap(({ members }) => members);
  for (const { id, label, excerpt, instances } of nodes) {
    const cell = layout.cells.get(id) as Cell;
    const spot = spotOf(cell);
    const width = cell.side ? cell.width : Math.min(LABEL.maxWidth, cell.width - LABEL.gap);
    // Beside a node there is room for more of the content that its label was cut from.
    const isCut = label.endsWith('…') && excerpt.startsWith(label.slice(0, -1));
    const text = wrapLabel(cell.side && isCut ? excerpt : label, width, measure);
    const lines = text.split('\n');
    const [diameter, below] = [diameterOf(instances), lines.length * LABEL.lineHeight + 4];
    spots.set(id, spot);
    labels.set(id, text);
    obstacles.push({ id, ...spot, width: diameter, height: diameter, cost: THROUGH_A_NODE });
    if (cell.side) continue;
    const y = spot.y + (diameter + below) / 2;
    obstacles.push({ id, x: spot.x, y, width: Math.max(...lines.map(measure)), height: below });
  }
  for (const { id, name, topics, members, x, y, width } of layout.boxes) {
    const held = topics.reduce((sum, { concepts }) => sum + concepts, 0);
    const hidden = held - members.filter(({ faded }) => !faded).length;
    const more = hidden > 0 ? `  +${hidden}` : '';
    const title = fitLine(name, width * 0.94 - measure(more), measure) + more;
    labels.set(id, title);
    obstacles.push({ x: x + width / 2, y: y - TITLE_RISE, width: measure(title), height: 14 });
  }
  const routes = routeEdges(graph.edges, spots, obstacles);
  if (isFan) for (const { id, type } of graph.edges) if (type === 'learned_from') routes.delete(id);
  return { ...layout, spots, labels, routes, diameterOf };
}
