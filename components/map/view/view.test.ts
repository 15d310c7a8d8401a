import { describe, expect, it } from 'vitest';
import type { Graph, GraphNode, Replay } from '@/lib/core/schemas/graph';
import type { RecallResult } from '@/lib/core/schemas/recall';
import { activationOf } from './activation';
import { nodesAt, stopOf } from './scene';

const node = (id: string) =>
  ({ id, label: id, strength: 2, strengths: { Work: 1 } }) as unknown as GraphNode;

describe('a step in time', () => {
  const replay: Replay = {
    times: ['2024-01-01T00:00:00Z', '2024-02-01T00:00:00Z'],
    nodes: [{ id: 'Kiln', standings: [null, { strength: 1, instances: 3, faded: false }] }],
  };
  const at = (asOf: string | null) => nodesAt([node('Kiln')], replay, stopOf(replay, asOf));

  it.each(['2020-01-01', '2024-01-31'])('keeps a node that is unborn on %s', (asOf) => {
    expect(at(asOf)).toMatchObject([{ id: 'Kiln', unborn: true }]);
  });

  it('scales its perspectives with its strength', () => {
    expect(at('2024-03-01')).toMatchObject([{ unborn: false, strengths: { Work: 0.5 } }]);
  });

  it.each([null, 'no time'])('is today for %s', (asOf) => {
    expect(at(asOf)).toMatchObject([{ unborn: false, strength: 2 }]);
  });
});

describe('activation', () => {
  const graph: Pick<Graph, 'nodes' | 'edges'> = {
    nodes: ['Kiln', 'Glaze', 'Firing log', 'Bus'].map(node),
    edges: [{ id: 'e', source: 'Glaze', target: 'Kiln', type: 'correlates', strength: 1 }],
  };
  const result = (fields: object) =>
    ({ sources: [], content: 'said', ...fields }) as unknown as RecallResult;
  const { glows, crossed } = activationOf(graph, 'firing', [
    result({ id: 'Kiln', score: 0.8, sources: ['message'] }),
    result({ id: 'message', score: 0.7 }),
    result({ id: 'Bus', score: 0.3 }),
    result({
      id: 'Glaze',
      score: 0.4,
      parts: { activation: 0.4 },
      activationPath: [{ from: 'Kiln', label: 'Kiln', link: 'correlates' }],
    }),
  ]);

  it('lights good matches first, then what their relations reach', () => {
    expect(Object.fromEntries(glows)).toEqual({
      Kiln: { share: 1, hops: 0, sparks: [{ id: 'message', text: 'said' }] },
      Glaze: { share: 0.5, hops: 1, sparks: [] },
      'Firing log': { share: 1, hops: 0, sparks: [] },
    });
    expect([...crossed]).toEqual([['e', 1]]);
  });
});
