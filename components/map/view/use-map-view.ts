import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useGraph, useReplay, type AskedGraph } from '@/components/api/use-graph';

import { useScope } from '@/components/scope/scope-context';

import type { GraphNode, Replay } from '@/lib/core/schemas/graph';

import { useMapUrl } from '../map-url';
import { activationOf, strongOf, type Activation } from './activation';
import { nodesAt, stopOf, type SceneNode } from './scene';
import { useAsking, type Asking } from './use-asking';

/** As many nodes as can be read without zooming. */
const FIRST_LIMIT = { phone: 20, sentences: 30, whole: 60 };

/** So many of the concepts that a query finds join the map, if they are not on it. */
const BROUGHT_IN = 12;

export interface MapView {
  graph: AskedGraph;
  nodes: SceneNode[];
  /** The time that `nodes` show; null for today. */
  asOf: string | null;
  activation: Activation | null;
}

interface MapData {
  /** Absent until there is a graph. */
  view?: MapView;
  graph: UseQueryResult<AskedGraph>;
  replay: UseQueryResult<Replay>;
  recall: Asking;
}

/** What has faded comes last, though the centre of an expanded memory stays first. */
function inListOrder({ nodes, query }: AskedGraph): GraphNode[] {
  const sinks = ({ id, faded }: GraphNode): number => Number(faded && id !== query.around);
  return nodes.toSorted((one, other) => sinks(one) - sinks(other));
}

/** All that the URL asks the map to show. */
export function useMapView(): MapData {
  const { agent, address } = useScope();
  const [{ around, topic, kind, limit, asOf, q }] = useMapUrl();
  const [isPhone] = useState(() => matchMedia('(width < 40rem)').matches);
  const query = q.trim();
  const recall = useAsking(query);
  const { results } = recall;
  const found = strongOf(results ?? []).filter(
    (each) => each.kind === 'concept' || each.kind === 'schema',
  );
  const hasSentences = around || (kind && kind !== 'concept');
  const graph = useGraph(agent.id, {
    ...address,
    around,
    topic,
    kind,
    limit: limit ?? FIRST_LIMIT[isPhone ? 'phone' : hasSentences ? 'sentences' : 'whole'],
    include: around || topic || kind ? [] : found.slice(0, BROUGHT_IN).map(({ id }) => id),
    faded: true,
    fill: true,
  });
  const replay = useReplay(agent.id, graph.data);
  const stop = stopOf(replay.data, asOf);
  const activation = useMemo(
    () => (graph.data && query ? activationOf(graph.data, query, results ?? []) : null),
    [graph.data, query, results],
  );
  const view = useMemo(
    () =>
      graph.data && {
        graph: graph.data,
        nodes: nodesAt(inListOrder(graph.data), replay.data, stop),
        asOf: stop === null ? null : (replay.data?.times[stop] ?? asOf),
        activation,
      },
    [graph.data, replay.data, stop, asOf, activation],
  );
  return { view, graph, replay, recall };
}
