import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  Budget,
  ConnectionTest,
  ModelFailure,
  ModelSettings,
  ModelUsage,
  NewConnection,
  SavedConnection,
} from '@/lib/core/schemas/model';
import { request } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

const refetchInterval = 3 * POLL_MS;

export function useModelSettings(): UseQueryResult<ModelSettings> {
  return useQuery({
    queryKey: ['model'],
    queryFn: ({ signal }) => request<ModelSettings>('GET', '/model', { signal }),
  });
}

export function useModelUsage(days: number): UseQueryResult<ModelUsage> {
  return useQuery({
    queryKey: [STORED, '/model/usage', days],
    queryFn: ({ signal }) =>
      request<ModelUsage>('GET', '/model/usage', { query: { days }, signal }),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

export function useModelFailures(): ListQuery<ModelFailure> {
  return useList('/model/failures', { limit: 5 }, { refetchInterval });
}

export function useSaveConnection(): UseMutationResult<SavedConnection, Error, NewConnection> {
  return useMutation({
    mutationFn: (body) => request('PUT', '/model/connection', { body }),
    meta: { showsError: true },
    // Its input holds the key.
    gcTime: 0,
  });
}

export function useTestConnection(): UseMutationResult<ConnectionTest, Error, void> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => request('POST', '/model/test'),
    onError: () => client.invalidateQueries({ queryKey: ['status'] }),
    meta: { showsError: true },
  });
}

export function useRemoveConnection(): UseMutationResult<ModelSettings, Error, void> {
  return useMutation({ mutationFn: () => request('DELETE', '/model/connection') });
}

export function useSetBudget(): UseMutationResult<ModelSettings, Error, Budget> {
  return useMutation({
    mutationFn: (body) => request('PUT', '/model/budget', { body }),
    meta: { showsError: true },
  });
}
