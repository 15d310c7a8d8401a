import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type {
  Recall,
  RecallQuery,
  RecallRecord,
  RecallRequest,
  RecallSummary,
  WhyNot,
} from '@/lib/core/schemas/recall';
import { path, request, type Nullable } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

/** A recall that explains itself, and that changes and records nothing. */
export function useDryRecall(agent: string, asked: RecallRequest | null): UseQueryResult<Recall> {
  const body = { ...asked, explain: true, dryRun: true };
  return useQuery({
    queryKey: [STORED, 'recall', agent, asked],
    queryFn: asked
      ? ({ signal }) => request<Recall>('POST', path`/agents/${agent}/recall`, { body, signal })
      : skipToken,
    placeholderData: asked ? keepPreviousData : undefined,
  });
}

export function useWhyNot(
  agent: string,
  asked: RecallRequest | null,
  memory: string,
): UseQueryResult<WhyNot> {
  const body = { ...asked, memory };
  return useQuery({
    queryKey: [STORED, 'why-not', agent, body],
    queryFn: asked
      ? ({ signal }) =>
          request<WhyNot>('POST', path`/agents/${agent}/recall/why-not`, { body, signal })
      : skipToken,
    placeholderData: asked ? keepPreviousData : undefined,
  });
}

/** Polled, since recording a recall does not move the agent's revision. */
export function useRecalls(agent: string, query: Nullable<RecallQuery>): ListQuery<RecallSummary> {
  return useList(path`/agents/${agent}/recalls`, query, { refetchInterval: 2 * POLL_MS });
}

export function useRecallRecord(id: string): UseQueryResult<RecallRecord> {
  return useQuery({
    queryKey: [STORED, 'recall-record', id],
    queryFn: ({ signal }) => request<RecallRecord>('GET', path`/recalls/${id}`, { signal }),
  });
}
