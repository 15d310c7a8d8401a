import { expect, it } from 'vitest';
import type { GraphEdge } from '@/lib/core/schemas/graph';
import { routeEdges } from './route-edges';

const spots = new Map([
  ['a', { x: 0, y: 0 }],
  ['b', { x: 300, y: 0 }],
]);
const edge = (source: string, target: string): GraphEdge => ({
  id: source + target,
  source,
  target,
  type: 'causes',
  strength: 1,
});

it('goes straight where the way is clear', () => {
  expect(routeEdges([edge('a', 'b')], spots, []).get('ab')).toEqual({ bend: 0, hasRoom: true });
});

it('bends around a node, and writes nothing over it', () => {
  const between = { id: 'c', x: 150, y: 0, width: 60, height: 28 };
  expect(routeEdges([edge('a', 'b')], spots, [between]).get('ab')).toEqual({
    bend: 36,
    hasRoom: false,
  });
});

it('keeps two edges of one pair apart', () => {
  const routes = routeEdges([edge('a', 'b'), edge('b', 'a')], spots, []);
  expect([...routes.values()].map(({ bend }) => bend)).toEqual([0, 36]);
});
