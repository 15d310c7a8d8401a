import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type {
  StrengthHistory,
  Succession,
  Timeline,
  TranscriptMessage,
  TranscriptQuery,
  TranscriptsQuery,
  TranscriptSummary,
} from '@/lib/core/schemas/browse';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { path, request, type Nullable } from './client';
import { STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

export function useTimeline(
  agent: string,
  filter: Nullable<MemoryFilter>,
): UseQueryResult<Timeline> {
  return useQuery({
    queryKey: [STORED, 'timeline', agent, filter],
    queryFn: ({ signal }) =>
      request<Timeline>('GET', path`/agents/${agent}/timeline`, {
        query: { ...filter, offsetMinutes: -new Date().getTimezoneOffset() },
        signal,
      }),
    placeholderData: keepPreviousData,
  });
}

export function useTranscripts(
  agent: string,
  query: Nullable<TranscriptsQuery>,
): ListQuery<TranscriptSummary> {
  return useList(path`/agents/${agent}/transcripts`, query);
}

export function useTranscript(
  agent: string,
  query: Nullable<TranscriptQuery>,
): ListQuery<TranscriptMessage> {
  return useList(path`/agents/${agent}/transcript`, query);
}

export function useStrengthHistory({ id, uses }: Memory): UseQueryResult<StrengthHistory> {
  return useQuery({
    queryKey: [STORED, 'strength', id, uses],
    queryFn: ({ signal }) =>
      request<StrengthHistory>('GET', path`/memories/${id}/strength`, { signal }),
    placeholderData: keepPreviousData,
  });
}

export function useSuccession(id: string): UseQueryResult<Succession> {
  return useQuery({
    queryKey: [STORED, 'succession', id],
    queryFn: ({ signal }) =>
      request<Succession>('GET', path`/memories/${id}/succession`, { signal }),
  });
}
