import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Deleted, Fix, Fixed, Promoted, Promotion, Undone } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import type { ProcedureCopy } from '@/lib/core/schemas/procedure';
import { path, request } from './client';
import { STORED } from './query-client';

export function undoGroup(group: string): Promise<Undone> {
  return request('POST', path`/changes/${group}/undo`);
}

export function useUndoGroup(): UseMutationResult<Undone, Error, string> {
  return useMutation({
    mutationFn: undoGroup,
    onSuccess: ({ skipped }) =>
      void toast(skipped > 0 ? 'Undone, but for what has been changed again since' : 'Undone'),
  });
}

/** Null while the form is incomplete. */
export function useFixPreview(id: string, fix: Fix | null): UseQueryResult<Fixed> {
  return useQuery({
    queryKey: [STORED, 'fix', id, fix],
    queryFn: ({ signal }) =>
      request<Fixed>('POST', path`/memories/${id}/fix`, {
        body: { ...fix, preview: true },
        signal,
      }),
    placeholderData: keepPreviousData,
    enabled: fix !== null,
  });
}

export function useFix(id: string): UseMutationResult<Fixed, Error, Fix> {
  return useMutation({
    mutationFn: (body) => request('POST', path`/memories/${id}/fix`, { body }),
  });
}

export function useErasePreview(id: string, sources: boolean): UseQueryResult<Deleted> {
  const query = { erase: true, preview: true, sources };
  return useQuery({
    queryKey: [STORED, 'erase', id, sources],
    queryFn: ({ signal }) => request<Deleted>('DELETE', path`/memories/${id}`, { query, signal }),
    placeholderData: keepPreviousData,
  });
}

export function useErase(id: string): UseMutationResult<Deleted, Error, { sources: boolean }> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ sources }) =>
      request('DELETE', path`/memories/${id}`, { query: { erase: true, sources } }),
    onMutate: () => void toast.loading('Erasing', { id }),
    onError: () => void toast.dismiss(id),
    onSuccess() {
      // Or going back would show its words from the cache.
      client.removeQueries({ queryKey: [STORED], type: 'inactive' });
      toast.dismiss(id);
      toast('Erased for good');
    },
    gcTime: 0,
  });
}

export function usePromote(id: string): UseMutationResult<Promoted, Error, Promotion> {
  return useMutation({
    mutationFn: (body) => request('POST', path`/memories/${id}/promote`, { body }),
  });
}

export function useHandOver(id: string): UseMutationResult<Memory, Error, ProcedureCopy> {
  return useMutation({
    mutationFn: (body) => request('POST', path`/memories/${id}/copies`, { body }),
  });
}
