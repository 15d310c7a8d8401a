import type { Graph } from '@/lib/core/schemas/graph';
import type { Cell } from './cells';
import type { Layout } from './lay-out';
import type { Size } from './pack-boxes';

const ROW_HEIGHT = { min: 36, max: 64 };
const REACH = { near: 90, far: 160 };
const LABEL_WIDTH = 230;
const CENTRE_WIDTH = 130;

/**
 * One memory, the first node, between two arcs of what it touches: its relations, then its sources
 * in the order in which they were said. Labels point outwards, so no edge crosses one. A narrow
 * viewport gets a single arc.
 */
export function fanOut({ nodes, edges }: Graph, viewport: Size): Layout {
  const [centre, ...others] = nodes;
  const cells = new Map<string, Cell>();
  if (!centre) return { boxes: [], cells };
  const sources = new Set(
    edges.flatMap(({ type, source, target }) =>
      type === 'learned_from' && source === centre.id ? [target] : [],
    ),
  );
  const ordered = others.toSorted(
    (one, other) =>
      Number(sources.has(one.id)) - Number(sources.has(other.id)) ||
      Date.parse(one.at) - Date.parse(other.at) ||
      one.id.localeCompare(other.id),
  );
  const isWide = viewport.width > 2 * (LABEL_WIDTH + REACH.near);
  const onLeft = isWide ? Math.floor(ordered.length / 2) : 0;
  const far = isWide ? REACH.far : REACH.near;
  const arcs = { left: ordered.slice(0, onLeft), right: ordered.slice(onLeft) };
  cells.set(centre.id, { x: 0, y: 0, width: CENTRE_WIDTH });
  for (const side of ['left', 'right'] as const) {
    const { length } = arcs[side];
    const height = Math.max(ROW_HEIGHT.min, Math.min(ROW_HEIGHT.max, viewport.height / length));
    arcs[side].forEach(({ id }, row) => {
      const fromMiddle = row - (length - 1) / 2;
      const reach = far - (far - REACH.near) * ((2 * fromMiddle) / length) ** 2;
      const x = side === 'left' ? -reach : reach;
      cells.set(id, { x, y: fromMiddle * height, width: LABEL_WIDTH, side });
    });
  }
  return { boxes: [], cells };
}
