import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Graph, GraphQuery, Heatmap, HeatmapQuery } from '@/lib/core/schemas/graph';
import { path, request, type Nullable } from './client';
import { STORED } from './query-client';

/** A graph with the query that it answers, since it stays up while the next one loads. */
export interface AskedGraph extends Graph {
  query: Nullable<GraphQuery>;
}

export function useGraph(agent: string, query: Nullable<GraphQuery>): UseQueryResult<AskedGraph> {
  return useQuery({
    queryKey: [STORED, 'graph', agent, query],
    queryFn: async ({ signal }) => ({
      ...(await request<Graph>('GET', path`/agents/${agent}/graph`, { query, signal })),
      query,
    }),
    placeholderData: keepPreviousData,
  });
}

export function useHeatmap(agent: string, query: Nullable<HeatmapQuery>): UseQueryResult<Heatmap> {
  return useQuery({
    queryKey: [STORED, 'heatmap', agent, query],
    queryFn: ({ signal }) =>
      request<Heatmap>('GET', path`/agents/${agent}/heatmap`, { query, signal }),
    placeholderData: keepPreviousData,
  });
}
