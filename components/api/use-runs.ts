import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Run, RunSummary } from '@/lib/core/schemas/run';
import type { Expertise, LogEntry, LogKind } from '@/lib/core/schemas/run-details';
import type { NewRun, RunsQuery } from '@/lib/core/schemas/run-requests';
import { path, request } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

export function useRunList(status: RunsQuery['status'] | null): ListQuery<RunSummary> {
  return useList('/runs', { status }, { refetchInterval: POLL_MS });
}

/** Tasks are never removed and new ones come last, so a map keeps their order. */
function withChanges(known: Run, changes: Run): Run {
  if (changes.revision === known.revision) return known;
  const byId = new Map([...known.tasks, ...changes.tasks].map((task) => [task.id, task]));
  return { ...changes, tasks: [...byId.values()] };
}

/** A run as it is now. Each poll fetches only what changed, and renews its log and open task. */
export function useRun(id: string): UseQueryResult<Run> {
  const client = useQueryClient();
  const query = useQuery({
    queryKey: ['run', id],
    queryFn: async ({ queryKey, signal }) => {
      const known = client.getQueryData<Run>(queryKey);
      const options = { query: { since: known?.revision }, signal };
      const changes = await request<Run>('GET', path`/runs/${id}`, options);
      return known ? withChanges(known, changes) : changes;
    },
    structuralSharing: false,
    refetchInterval: POLL_MS,
  });
  const revision = query.data?.revision;
  const seenRevision = useRef(revision);
  useEffect(() => {
    const isNews = seenRevision.current !== undefined && seenRevision.current !== revision;
    seenRevision.current = revision;
    if (!isNews) return;
    void client.invalidateQueries({
      queryKey: [STORED],
      predicate: ({ queryKey }) => /^\/(runs|tasks)\//.test(String(queryKey[1])),
    });
  }, [client, revision]);
  return query;
}

export function useRunLog(
  id: string,
  filter: { kind?: LogKind | null; task?: string },
): ListQuery<LogEntry> {
  return useList(path`/runs/${id}/log`, filter);
}

export function useSteerRun(
  id: string,
): UseMutationResult<RunSummary, Error, 'pause' | 'resume' | 'cancel'> {
  return useMutation({ mutationFn: (action) => request('POST', path`/runs/${id}/${action}`) });
}

export function useRemoveRun(id: string): UseMutationResult<RunSummary, Error, void> {
  return useMutation({
    mutationFn: () => request('DELETE', path`/runs/${id}`),
    meta: { refetches: [STORED, '/runs'] },
  });
}

export function useExpertise(): UseQueryResult<Expertise> {
  return useQuery({
    queryKey: ['expertise'],
    queryFn: ({ signal }) => request<Expertise>('GET', '/expertise', { signal }),
    refetchInterval: 5 * POLL_MS,
  });
}

export function useStartRun(): UseMutationResult<Run, Error, NewRun> {
  return useMutation({
    mutationFn: (body) => request('POST', '/runs', { body }),
    meta: { showsError: true },
  });
}

export function usePlayDemoRun(): UseMutationResult<Run, Error, void> {
  return useMutation({ mutationFn: () => request('POST', '/demo/run') });
}
