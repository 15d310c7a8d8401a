import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Graph } from '@/lib/core/schemas/graph';
import { layOut } from './lay-out';
import { CELL, GAP } from './pack-boxes';

const VIEWPORT = { width: 830, height: 760 };
const ROUNDING = 1e-6;

function graphOf(topicSizes: number[], links: [string, string][] = []): Graph {
  return {
    topics: topicSizes.map((_, topic) => ({
      id: `t${topic}`,
      name: `Topic ${topic}`,
      user: null,
      version: 1,
      concepts: 1,
    })),
    nodes: topicSizes.flatMap((size, topic) =>
      Array.from({ length: size }, (_, place) => ({
        id: `t${topic}n${place}`,
        label: 'Node',
        kind: 'concept' as const,
        excerpt: 'Node',
        user: null,
        at: '2025-01-01T00:00:00Z',
        strengths: {},
        faded: false,
        subject: null,
        strength: 1,
        topic: `t${topic}`,
        instances: 3,
      })),
    ),
    edges: links.map(([source, target]) => ({
      id: source + target,
      source,
      target,
      type: 'implies',
      strength: 1,
    })),
    hidden: 0,
  };
}

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((one, index) =>
    items.slice(index + 1).map((other): [Item, Item] => [one, other]),
  );
}

it('gives every node a cell of its own inside its topic, and keeps topics apart', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 14 });
  const side = fc.integer({ min: 300, max: 2_000 });
  fc.assert(
    fc.property(sizes, side, side, (topicSizes, width, height) => {
      const graph = graphOf(topicSizes);
      const { boxes, cells } = layOut(graph, { width, height });

      const crowded = pairsOf([...cells.values()]).filter(
        ([a, b]) =>
          Math.abs(a.x - b.x) < Math.max(CELL.width, (a.width + b.width) / 2) - ROUNDING &&
          Math.abs(a.y - b.y) < CELL.height - ROUNDING,
      );
      const outside = graph.nodes.filter(({ id, topic }) => {
        const { x, y } = cells.get(id)!;
        const box = boxes.find((each) => each.topics[0]!.id === topic)!;
        return (
          Math.abs(box.x + box.width / 2 - x) > (box.width - CELL.width) / 2 ||
          Math.abs(box.y + box.height / 2 - y) > (box.height - CELL.height) / 2
        );
      });
      const touching = pairsOf(boxes).filter(
        ([a, b]) =>
          a.x + a.width > b.x &&
          b.x + b.width > a.x &&
          a.y + a.height + GAP.height > b.y + ROUNDING &&
          b.y + b.height + GAP.height > a.y + ROUNDING,
      );
      expect([crowded, outside, touching]).toEqual([[], [], []]);
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('does not depend on the order or the strength of nodes', () => {
  const graph = graphOf([7, 4, 4], [['t0n1', 't2n3']]);
  const recoloured = {
    ...graph,
    nodes: graph.nodes.toReversed().map((node) => ({ ...node, strength: 0.2 })),
  };
  expect(layOut(recoloured, VIEWPORT).cells).toEqual(layOut(graph, VIEWPORT).cells);
});

it('puts a hub in the middle of its topic', () => {
  const spokes = [1, 2, 3, 4, 5, 6, 7, 8].map((place): [string, string] => ['t0n0', `t0n${place}`]);
  const { boxes, cells } = layOut(graphOf([9], spokes), VIEWPORT);
  expect(cells.get('t0n0')!.x).toBeCloseTo(boxes[0]!.width / 2);
  expect(Math.abs(cells.get('t0n0')!.y - boxes[0]!.height / 2)).toBeLessThan(CELL.height / 2);
});

it('stands related topics side by side', () => {
  const { boxes } = layOut(graphOf([2, 2, 2, 2, 2], [['t0n0', 't4n0']]), {
    width: 900,
    height: 170,
  });
  const [first, last] = [boxes[0]!, boxes[4]!];
  expect(Math.hypot(first.x - last.x, first.y - last.y)).toBeCloseTo(first.width + GAP.width);
});

it('fits the first view of a large map at a size that can be read', () => {
  const { boxes } = layOut(graphOf([12, 9, 8, 7, 6, 5, 4, 3, 3, 2, 1]), VIEWPORT);
  expect(Math.max(...boxes.map(({ x, width }) => x + width))).toBeLessThan(VIEWPORT.width / 0.8);
  expect(Math.max(...boxes.map(({ y, height }) => y + height))).toBeLessThan(VIEWPORT.height / 0.8);
});

it('lays out nothing for an empty graph', () => {
  expect(layOut(graphOf([]), VIEWPORT)).toEqual({ boxes: [], cells: new Map() });
});
