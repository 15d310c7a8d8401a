import type { GraphEdge } from '@/lib/core/schemas/graph';
import type { Point, Size } from './pack-boxes';

/** Room that is taken, by its centre. */
export interface Obstacle extends Point, Size {
  /** The node that takes it. */
  id?: string;
  /** What it costs to cross, if more than 1. */
  cost?: number;
}

export interface Route {
  /** How far to the side its control point lies. */
  bend: number;
  /** Whether its type can be written at its middle without covering anything. */
  hasRoom: boolean;
}

const BENDS = [0, 36, -36, 72, -72, 120, -120, 180, -180];
/** Any edge may bend this far; a long one, by half its length. */
const SLIGHT_BEND = 72;
const SAMPLE_STEP = 16;
const CAPTION: Size = { width: 60, height: 14 };
/** The search for a clear way costs edges times nodes. Later, weaker edges go straight. */
const ROUTED_EDGES = 150;

/** Each edge goes straight if it can, and else takes the slightest bend that crosses the least. */
export function routeEdges(
  edges: GraphEdge[],
  spots: Map<string, Point>,
  obstacles: Obstacle[],
): Map<string, Route> {
  const captions: Obstacle[] = [];
  const taken = new Set<string>();
  return new Map(
    edges.map(({ id, source, target, type }, index) => {
      const [from, to] = [spots.get(source), spots.get(target)] as [Point, Point];
      const keyOf = (bend: number): string =>
        source < target ? `${source} ${target} ${bend}` : `${target} ${source} ${-bend}`;
      const widest = Math.max(SLIGHT_BEND, Math.hypot(to.x - from.x, to.y - from.y) / 2);
      const isRouted = index < ROUTED_EDGES;
      const inTheWay = isRouted ? obstacles.filter((o) => o.id !== source && o.id !== target) : [];
      const [{ bend } = { bend: 0 }] = BENDS.filter(
        (each) => Math.abs(each) <= widest && !taken.has(keyOf(each)),
      )
        .map((each) => ({ bend: each, cost: costOf(from, to, each, inTheWay) }))
        .sort((one, other) => one.cost - other.cost);
      taken.add(keyOf(bend));
      const caption = { ...pointOn(from, to, bend, 0.5), ...CAPTION };
      const isTelling = type !== 'correlates' && type !== 'learned_from';
      const hasRoom =
        isRouted && isTelling && ![...obstacles, ...captions].some((o) => overlaps(o, caption));
      if (hasRoom) captions.push(caption);
      return [id, { bend, hasRoom }];
    }),
  );
}

function costOf(from: Point, to: Point, bend: number, obstacles: Obstacle[]): number {
  if (obstacles.length === 0) return 0;
  const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP);
  const points = Array.from({ length: samples }, (_, i) => ({
    ...pointOn(from, to, bend, i / samples),
    width: 6,
    height: 6,
  }));
  return obstacles
    .filter((obstacle) => points.some((point) => overlaps(obstacle, point)))
    .reduce((sum, { cost = 1 }) => sum + cost, 0);
}

/** On the quadratic curve whose control point lies `bend` to the side of the middle. */
function pointOn(from: Point, to: Point, bend: number, share: number): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = (2 * share * (1 - share) * bend) / Math.hypot(dx, dy);
  return { x: from.x + dx * share - dy * aside, y: from.y + dy * share + dx * aside };
}

function overlaps(one: Obstacle, other: Obstacle): boolean {
  return (
    2 * Math.abs(one.x - other.x) < one.width + other.width &&
    2 * Math.abs(one.y - other.y) < one.height + other.height
  );
}
