import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Memory } from '@/lib/core/schemas/memory';
import type { ListedMemory, MemoryQuery, NewMemory } from '@/lib/core/schemas/memory-requests';
import { path, request, type Nullable } from './client';
import { useList, type ListQuery } from './use-list';

export function useMemories(
  agent: string,
  query: Nullable<MemoryQuery>,
  enabled = true,
): ListQuery<ListedMemory> {
  return useList(path`/agents/${agent}/memories`, query, { enabled });
}

export function useAddMemory(agent: string): UseMutationResult<Memory, Error, NewMemory> {
  return useMutation({
    mutationFn: (body) => request('POST', path`/agents/${agent}/memories`, { body }),
    meta: { showsError: true },
  });
}
