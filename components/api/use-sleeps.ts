import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Page } from '@/lib/core/schemas/common';
import type { Sleep, SleepSummary } from '@/lib/core/schemas/sleep';
import { path, request } from './client';
import { POLL_MS } from './query-client';

/** The newest sleep that was no preview; null before the first. */
export function useLastSleep(agent: string): UseQueryResult<SleepSummary | null> {
  return useQuery({
    queryKey: ['sleeps', agent],
    queryFn: ({ signal }) =>
      request<Page<SleepSummary>>('GET', path`/agents/${agent}/sleeps`, {
        query: { limit: 10 },
        signal,
      }),
    select: ({ items }) => items.find(({ preview }) => !preview) ?? null,
    refetchInterval: POLL_MS,
  });
}

export function useStartSleep(agent: string): UseMutationResult<Sleep, Error, void> {
  return useMutation({ mutationFn: () => request('POST', path`/agents/${agent}/sleeps`) });
}

export function isUnderWay(sleep?: SleepSummary | null): boolean {
  return sleep?.status === 'queued' || sleep?.status === 'running';
}
