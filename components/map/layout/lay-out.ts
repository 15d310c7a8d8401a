import type { Graph } from '@/lib/core/schemas/graph';
import { cellsOf, type Cell } from './cells';
import { groupNodes, type Group } from './groups';
import { packBoxes, type Box, type Size } from './pack-boxes';

const PASSES = 4;

export interface Layout {
  boxes: (Box & Group<Node>)[];
  /** By node id. */
  cells: Map<string, Cell>;
}

type Node = Graph['nodes'][number];

/**
 * Where everything stands. It depends on ids, topics and relations only, so the same graph always
 * looks the same and a change of strength moves nothing.
 */
export function layOut({ nodes, edges, topics }: Graph, viewport: Size): Layout {
  const groups = groupNodes(
    nodes.toSorted((one, other) => one.id.localeCompare(other.id)),
    topics,
  );
  const packed = packBoxes(
    groups.map(({ members }) => members.length),
    viewport,
  );
  const layout: Layout = { boxes: [], cells: new Map() };
  groups.forEach((group, index) => {
    const { members } = group;
    const box = packed[index] as Box;
    const free = cellsOf(box, members.length);
    layout.boxes.push({ ...box, ...group });
    members.forEach((member, place) => layout.cells.set(member.id, free[place] as Cell));
  });
  shortenEdges(groups, edges, layout.cells);
  return layout;
}

/** Swaps two nodes of a topic whenever that brings them nearer to what they are related to. */
function shortenEdges(
  groups: Group<Node>[],
  edges: Graph['edges'],
  cells: Map<string, Cell>,
): void {
  const neighbours = new Map([...cells.keys()].map((id) => [id, [] as string[]]));
  for (const { source, target } of edges) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  const at = (id: string): Cell => cells.get(id) as Cell;
  /** The squared length of a node's edges if it stood in another's place. Their own edge stays as long. */
  const strain = (id: string, place: Cell, partner: string): number =>
    (neighbours.get(id) ?? []).reduce((total, other) => {
      const { x, y } = at(other);
      return other === partner ? total : total + (x - place.x) ** 2 + (y - place.y) ** 2;
    }, 0);

  for (let pass = 0; pass < PASSES; pass++) {
    for (const [one, other] of pairsWithin(groups)) {
      const [here, there] = [at(one), at(other)];
      const gain =
        strain(one, here, other) +
        strain(other, there, one) -
        strain(one, there, other) -
        strain(other, here, one);
      if (gain > 1) cells.set(one, there).set(other, here);
    }
  }
}

function* pairsWithin(groups: Group<Node>[]): Generator<[string, string]> {
  for (const { members } of groups) {
    for (const [index, one] of members.entries()) {
      for (const other of members.slice(index + 1)) yield [one.id, other.id];
    }
  }
}
