import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { hasRole, isUnlimited, type Grant } from '@/lib/core/grants';
import type { Caller, Role } from '@/lib/core/schemas/access';
import type { AccountChange, Person } from '@/lib/core/schemas/people';
import { request, requestSession, signOut } from './client';
import { POLL_MS } from './query-client';

/** Who is signed in. It is read again now and then, since an admin can change it. */
export function useCaller(): UseQueryResult<Caller> {
  return useQuery({
    queryKey: ['me'],
    queryFn: ({ signal }) => request<Caller>('GET', '/me', { signal }),
    staleTime: 5 * POLL_MS,
    refetchInterval: 5 * POLL_MS,
  });
}

/** How far something reaches: one scope, all of an agent's users, or every agent. */
export type Reach = 'scope' | 'agent' | 'installation';

export type May = (role: Role, reach?: Reach) => boolean;

export function mayOf(grant: Grant | undefined): May {
  return (role, reach = 'scope') =>
    grant !== undefined &&
    hasRole(grant, role) &&
    { scope: true, agent: grant.user === null, installation: isUnlimited(grant) }[reach];
}

/** For offering only what would be allowed. The server decides. */
export function useMay(): May {
  return mayOf(useCaller().data);
}

export function useAccount(): UseQueryResult<Person> {
  return useQuery({
    queryKey: ['account'],
    queryFn: () => requestSession<Person>('GET', '/account'),
  });
}

export function useChangeAccount(): UseMutationResult<Person, Error, AccountChange> {
  return useMutation({
    mutationFn: (change) => requestSession('PATCH', '/account', change),
    meta: { showsError: true },
  });
}

export function useSignOut(): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: signOut,
    // Any request from here on would be refused.
    meta: { refetches: ['nothing'] },
  });
}
