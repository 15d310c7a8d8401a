import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { MemoryChange } from '@/lib/core/schemas/change';
import type { Memory, MemoryState } from '@/lib/core/schemas/memory';
import type { MemoryDeletion, MemoryRevision } from '@/lib/core/schemas/memory-requests';
import type { Relation } from '@/lib/core/schemas/relation';
import { path, request, requestEach } from './client';
import { STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

export function useMemory(id: string): UseQueryResult<Memory> {
  return useQuery({
    queryKey: [STORED, 'memory', id],
    queryFn: ({ signal }) => request<Memory>('GET', path`/memories/${id}`, { signal }),
  });
}

export function useHistory(id: string): ListQuery<MemoryChange> {
  return useList(path`/memories/${id}/history`, { limit: 10 });
}

/** What a memory said in one version; null when its history no longer holds that. */
export function useVersion(
  id: string,
  version: number,
  enabled: boolean,
): UseQueryResult<MemoryState | null> {
  return useQuery({
    queryKey: [STORED, 'version', id, version],
    queryFn: async ({ signal }) => {
      const changes = requestEach<MemoryChange>(path`/memories/${id}/history`, 10, signal);
      for await (const change of changes) if (change.version === version) return change.after;
      return null;
    },
    enabled,
  });
}

export function useRelations(id: string): ListQuery<Relation> {
  return useList(path`/memories/${id}/relations`, { limit: 10 });
}

export function useEditMemory(
  id: string,
  meta: { showsError?: boolean } = {},
): UseMutationResult<Memory, Error, MemoryRevision> {
  return useMutation({
    mutationFn: (body) => request('PATCH', path`/memories/${id}`, { body }),
    meta,
  });
}

export function useTrashMemory(id: string): UseMutationResult<Memory, Error, MemoryDeletion> {
  return useMutation({
    mutationFn: (query) => request('DELETE', path`/memories/${id}`, { query }),
  });
}

export function useRestoreMemory(id: string): UseMutationResult<Memory, Error, void> {
  return useMutation({ mutationFn: () => request('POST', path`/memories/${id}/restore`) });
}
