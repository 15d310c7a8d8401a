import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { LIMITS } from '@/lib/core/limits';
import type {
  AuditCaller,
  AuditEntry,
  AuditFilter,
  Job,
  JobStatus,
} from '@/lib/core/schemas/activity';
import type { Latency } from '@/lib/core/schemas/status';
import { path, request, requestAll, type Nullable } from './client';
import { POLL_MS } from './query-client';
import { useList, type ListQuery } from './use-list';

/** Skipping page views is how the list opens, so it counts as none. */
export function countFilters(filter: Nullable<AuditFilter>): number {
  return Object.values({ ...filter, skipPageViews: null }).filter(Boolean).length;
}

export function useAudit(filter: Nullable<AuditFilter>): ListQuery<AuditEntry> {
  // No one index serves several filters, so such a search may read far, and is not repeated unasked.
  const isLive = countFilters(filter) <= 1;
  return useList(
    '/audit',
    { ...filter, limit: 100 },
    isLive ? { refetchInterval: 2 * POLL_MS } : {},
  );
}

/** A caller's newest entries. They are read again and again while `watching`. */
export function useCallsBy(caller: string, { watching = false } = {}): ListQuery<AuditEntry> {
  return useList('/audit', { caller }, { refetchInterval: watching ? POLL_MS : undefined });
}

export function useAuditCallers(): ListQuery<AuditCaller> {
  return useList('/audit/callers', { limit: LIMITS.pageItems }, { refetchInterval: 15 * POLL_MS });
}

export function useJobs(status: JobStatus | null): ListQuery<Job> {
  return useList('/jobs', { status }, { refetchInterval: POLL_MS });
}

export function useSteerJob(action: 'retry' | 'cancel'): UseMutationResult<Job, Error, string> {
  return useMutation({ mutationFn: (id) => request('POST', path`/jobs/${id}/${action}`) });
}

export function useLatency(): UseQueryResult<Latency[]> {
  return useQuery({
    queryKey: ['latency'],
    queryFn: ({ signal }) => requestAll<Latency>('/latency', signal),
    refetchInterval: 5 * POLL_MS,
  });
}
