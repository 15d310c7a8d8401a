import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { LIMITS } from '@/lib/core/limits';
import type { Page } from '@/lib/core/schemas/common';
import type { Graph, NodeQuery, Replay } from '@/lib/core/schemas/graph';
import type { Topic, TopicQuery } from '@/lib/core/schemas/topic';
import { path, request, type Nullable, type Query } from './client';
import { STORED } from './query-client';

export type MapQuery = Nullable<NodeQuery>;

/** A graph with the query that it answers, since it stays up while the next one loads. */
export interface AskedGraph extends Graph {
  query: MapQuery;
}

function toParameters({ topic, include, ...rest }: MapQuery): Query {
  return { ...rest, topic: topic?.join(), include: include?.join() };
}

export function useGraph(agent: string, query: MapQuery): UseQueryResult<AskedGraph> {
  return useQuery({
    queryKey: [STORED, 'graph', agent, query],
    queryFn: async ({ signal }) => {
      const options = { query: toParameters(query), signal };
      return { ...(await request<Graph>('GET', path`/agents/${agent}/graph`, options)), query };
    },
    placeholderData: keepPreviousData,
  });
}

/** The past of a graph's nodes. It waits for the graph, which it must not hold up. */
export function useReplay(agent: string, graph: AskedGraph | undefined): UseQueryResult<Replay> {
  return useQuery({
    queryKey: [STORED, 'replay', agent, graph?.query],
    queryFn: graph?.nodes.length
      ? ({ signal }) =>
          request<Replay>('GET', path`/agents/${agent}/graph/replay`, {
            query: toParameters(graph.query),
            signal,
          })
      : skipToken,
    placeholderData: keepPreviousData,
  });
}

export function useTopics(agent: string, query: Nullable<TopicQuery>): UseQueryResult<Page<Topic>> {
  return useQuery({
    queryKey: [STORED, 'topics', agent, query],
    queryFn: ({ signal }) =>
      request<Page<Topic>>('GET', path`/agents/${agent}/topics`, {
        query: { ...query, limit: LIMITS.pageItems },
        signal,
      }),
  });
}
