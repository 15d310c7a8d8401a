import type { Graph } from '@/lib/core/schemas/graph';
import { groupByTopic, type Group } from './groups';
import { cellsOf, packBoxes, type Box, type Point, type Size } from './pack-boxes';

const PASSES = 4;

export interface Layout {
  boxes: (Box & { id: string; name: string })[];
  /** The centre of each node's cell. */
  positions: Map<string, Point>;
}

type Node = Graph['nodes'][number];

/**
 * Where everything stands. It depends on ids, topics and relations only, so the same graph always
 * looks the same and a change of strength moves nothing.
 */
export function layOut({ nodes, edges, topics }: Graph, viewport: Size): Layout {
  const groups = groupByTopic(
    nodes.toSorted((one, other) => one.id.localeCompare(other.id)),
    topics,
  );
  const packed = packBoxes(
    groups.map(({ members }) => members.length),
    viewport,
  );
  const layout: Layout = { boxes: [], positions: new Map() };
  groups.forEach(({ id, name, members }, index) => {
    const box = packed[index] as Box;
    const cells = cellsOf(box, members.length);
    layout.boxes.push({ ...box, id, name });
    members.forEach((member, place) => layout.positions.set(member.id, cells[place] as Point));
  });
  shortenEdges(groups, edges, layout.positions);
  return layout;
}

/** Swaps two nodes of a topic whenever that brings them nearer to what they are related to. */
function shortenEdges(
  groups: Group<Node>[],
  edges: Graph['edges'],
  positions: Map<string, Point>,
): void {
  const neighbours = new Map([...positions.keys()].map((id) => [id, [] as string[]]));
  for (const { source, target } of edges) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  const at = (id: string): Point => positions.get(id) as Point;
  /** The squared length of a node's edges if it stood in another's place. Their own edge stays as long. */
  const strain = (id: string, place: Point, partner: string): number =>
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
      if (gain > 1) positions.set(one, there).set(other, here);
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
