import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Extraction, Redo, RedoRequest } from '@/lib/core/schemas/extraction';
import { path, request } from './client';
import { POLL_MS, STORED } from './query-client';

const routeOf = (agent: string): string => path`/agents/${agent}/extraction`;

export function useExtraction(agent: string): UseQueryResult<Extraction> {
  return useQuery({
    queryKey: [STORED, routeOf(agent)],
    queryFn: ({ signal }) => request<Extraction>('GET', routeOf(agent), { signal }),
    refetchInterval: ({ state }) => (state.data?.pending ? POLL_MS : 5 * POLL_MS),
  });
}

/** What relearning would take. It is never kept, so that nobody agrees to an old figure. */
export function useRelearnPreview(agent: string): UseQueryResult<Redo> {
  const body: RedoRequest = { redo: 'local', preview: true };
  return useQuery({
    queryKey: ['relearn', agent],
    queryFn: ({ signal }) => request<Redo>('POST', routeOf(agent), { body, signal }),
    gcTime: 0,
  });
}

export function useRedoExtraction(
  agent: string,
): UseMutationResult<Redo, Error, RedoRequest['redo']> {
  return useMutation({
    mutationFn: (redo) => request('POST', routeOf(agent), { body: { redo } }),
    meta: { refetches: [STORED] },
  });
}
