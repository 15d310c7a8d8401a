import {
  focusManager,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Demo } from '@/lib/core/schemas/demo';
import { request } from './client';
import { POLL_MS } from './query-client';

export function useDemo(): UseQueryResult<Demo> {
  return useQuery({
    queryKey: ['demo'],
    queryFn: ({ signal }) => request<Demo>('GET', '/demo', { signal }),
    // `dormouse demo` can start a load at any time.
    refetchInterval: ({ state }) => (state.data?.status === 'loading' ? POLL_MS / 4 : 2 * POLL_MS),
  });
}

export function useLoadDemo(): UseMutationResult<Demo, Error, void> {
  return useMutation({
    mutationFn: () => request('POST', '/demo', { body: {} }),
    meta: { refetches: ['demo'] },
  });
}

/** Afterwards the dashboard starts over, since its address and all it has read may be the demo's. */
export function useClearDemo(): UseMutationResult<void, Error, 'reset' | 'remove'> {
  const client = useQueryClient();
  return useMutation({
    // A page without focus does not poll, so nothing asks for an agent that is being removed.
    onMutate: () => {
      focusManager.setFocused(false);
      return client.cancelQueries();
    },
    onError: () => focusManager.setFocused(undefined),
    mutationFn: async (how) => {
      await (how === 'reset'
        ? request('POST', '/demo', { body: { reset: true } })
        : request('DELETE', '/demo'));
      location.assign('/overview');
    },
    meta: { refetches: ['nothing'] },
  });
}
