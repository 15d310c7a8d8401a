import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Memory, Tier } from '@/lib/core/schemas/memory';
import type { Tiers } from '@/lib/core/schemas/tiers';
import { path, request } from './client';
import { STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

export function useTiers(agent: string, user: string | null): UseQueryResult<Tiers> {
  return useQuery({
    queryKey: [STORED, 'tiers', agent, user],
    queryFn: ({ signal }) =>
      request<Tiers>('GET', path`/agents/${agent}/tiers`, { query: { user }, signal }),
    placeholderData: keepPreviousData,
  });
}

export function useTier(agent: string, user: string | null, tier: Tier): ListQuery<Memory> {
  return useList(path`/agents/${agent}/tiers/memories`, {
    user,
    tier,
    limit: tier === 'working' ? 30 : 10,
  });
}
