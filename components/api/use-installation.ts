import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { InstallationStatus } from '@/lib/core/schemas/status';
import { request } from './client';
import { POLL_MS } from './query-client';

export function useStatus(): UseQueryResult<InstallationStatus> {
  return useQuery({
    queryKey: ['status'],
    queryFn: ({ signal }) => request<InstallationStatus>('GET', '/status', { signal }),
    refetchInterval: 2 * POLL_MS,
  });
}

export function useSignOut(): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () => {
      const response = await fetch('/api/sign-out', { method: 'POST' });
      if (!response.ok) throw new Error(`Signing out failed with HTTP ${response.status}.`);
      location.assign('/signed-out');
    },
    // Any request from here on would be refused.
    meta: { refetches: ['nothing'] },
  });
}
