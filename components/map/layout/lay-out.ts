import { groupBy } from '@/lib/core/group-by';
import type { Graph } from '@/lib/core/schemas/graph';
import { cellsOf, type Cell } from './cells';
import { groupNodes, type Group } from './groups';
import { packBoxes, type Box, type Size } from './pack-boxes';
import { shortenEdges } from './shorten-edges';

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
  bringTopicsTogether(groups, packed, edges);
  const layout: Layout = { boxes: [], cells: new Map() };
  groups.forEach((group, index) => {
    const { members } = group;
    const box = packed[index] as Box;
    const free = cellsOf(box, members.length);
    layout.boxes.push({ ...box, ...group });
    members.forEach((member, place) => layout.cells.set(member.id, free[place] as Cell));
  });
  shortenEdges(
    groups.map(({ members }) => members.map(({ id }) => id)),
    edges.map(({ source, target }) => [source, target]),
    layout.cells,
  );
  return layout;
}

/** Lets two topics of one size trade boxes whenever that brings them nearer to their relations. */
function bringTopicsTogether(groups: Group<Node>[], boxes: Box[], edges: Graph['edges']): void {
  const groupOf = new Map(groups.flatMap(({ id, members }) => members.map((m) => [m.id, id])));
  const between = edges
    .map(({ source, target }) => [groupOf.get(source), groupOf.get(target)] as [string, string])
    .filter(([source, target]) => source !== target);
  const centres = new Map(
    boxes.map((box, index) => [
      groups[index]?.id as string,
      { x: box.x + box.width / 2, y: box.y + box.height / 2, box },
    ]),
  );
  const bySize = groupBy(groups, ({ members, topics }) => `${members.length} ${topics.length > 0}`);
  const peers = [...bySize.values()].map((same) => same.map(({ id }) => id));
  shortenEdges(peers, between, centres);
  groups.forEach(({ id }, index) => (boxes[index] = centres.get(id)?.box as Box));
}
