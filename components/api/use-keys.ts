import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { CreatedKey, Key, NewKey } from '@/lib/core/schemas/access';
import { path, request } from './client';
import { useList, type ListQuery } from './use-list';

export function useKeys(): ListQuery<Key> {
  return useList('/keys', {});
}

export function useCreateKey(
  meta: { showsError?: boolean } = {},
): UseMutationResult<CreatedKey, Error, NewKey> {
  return useMutation({ mutationFn: (body) => request('POST', '/keys', { body }), meta });
}

export function useRevokeKey(): UseMutationResult<Key, Error, string> {
  return useMutation({ mutationFn: (id) => request('DELETE', path`/keys/${id}`) });
}
