import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Glance, Overview, OverviewQuery } from '@/lib/core/schemas/overview';
import type { RunSummary } from '@/lib/core/schemas/run';
import { path, request, type Nullable } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

/** Polled, since it spans agents whose revisions nobody watches. */
export function useGlances(): ListQuery<Glance> {
  return useList('/overview', { limit: 50 }, { refetchInterval: 3 * POLL_MS });
}

export function useOverview(
  agent: string,
  query: Nullable<OverviewQuery>,
): UseQueryResult<Overview> {
  return useQuery({
    queryKey: [STORED, 'overview', agent, query],
    queryFn: ({ signal }) =>
      request<Overview>('GET', path`/agents/${agent}/overview`, { query, signal }),
    placeholderData: keepPreviousData,
  });
}

/** The newest runs that have not finished, and how many there are. */
export function useLiveRuns(): ListQuery<RunSummary> {
  return useList('/runs', { status: 'live', limit: 50 }, { refetchInterval: 2 * POLL_MS });
}
