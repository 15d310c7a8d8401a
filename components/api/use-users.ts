import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { User, UserInput } from '@/lib/core/schemas/agent';
import { path, request, requestAll } from './client';
import { STORED } from './query-client';

export function useUsers(agent: string): UseQueryResult<User[]> {
  return useQuery({
    queryKey: [STORED, 'users', agent],
    queryFn: ({ signal }) => requestAll<User>(path`/agents/${agent}/users`, signal),
  });
}

export function usePutUser(
  agent: string,
): UseMutationResult<User, Error, UserInput & { id: string }> {
  return useMutation({
    mutationFn: ({ id, ...body }) => request('PUT', path`/agents/${agent}/users/${id}`, { body }),
    meta: { showsError: true },
  });
}

export function useRemoveUser(agent: string): UseMutationResult<User, Error, string> {
  return useMutation({
    mutationFn: (id) => request('DELETE', path`/agents/${agent}/users/${id}`),
    meta: { refetches: [STORED, 'users'] },
  });
}
