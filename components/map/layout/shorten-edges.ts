import type { Point } from './pack-boxes';

const PASSES = 4;

/** Swaps the places of two peers whenever that brings them nearer to what they are linked to. */
export function shortenEdges<Place extends Point>(
  peerGroups: string[][],
  links: [string, string][],
  places: Map<string, Place>,
): void {
  const neighbours = new Map([...places.keys()].map((id) => [id, [] as string[]]));
  for (const [source, target] of links) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  const at = (id: string): Place => places.get(id) as Place;
  /** The squared length of one's links if it stood in another's place. Their own stays as long. */
  const strain = (id: string, place: Point, partner: string): number =>
    (neighbours.get(id) ?? []).reduce((total, other) => {
      const { x, y } = at(other);
      return other === partner ? total : total + (x - place.x) ** 2 + (y - place.y) ** 2;
    }, 0);

  for (let pass = 0; pass < PASSES; pass++) {
    for (const [one, other] of pairsWithin(peerGroups)) {
      const [here, there] = [at(one), at(other)];
      const gain =
        strain(one, here, other) +
        strain(other, there, one) -
        strain(one, there, other) -
        strain(other, here, one);
      if (gain > 1) places.set(one, there).set(other, here);
    }
  }
}

function* pairsWithin(groups: string[][]): Generator<[string, string]> {
  for (const ids of groups) {
    for (const [index, one] of ids.entries()) {
      for (const other of ids.slice(index + 1)) yield [one, other];
    }
  }
}
