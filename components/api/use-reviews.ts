import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Address } from '@/components/scope/scopes';
import type {
  BulkDecision,
  BulkOutcome,
  Decision,
  Review,
  ReviewCounts,
  ReviewQuery,
} from '@/lib/core/schemas/review';
import { path, request, type Nullable } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

export function useReviews(agent: string, query: Nullable<ReviewQuery>): ListQuery<Review> {
  return useList(path`/agents/${agent}/reviews`, query);
}

export function useReviewCounts(
  agent: string,
  address: Address,
  enabled = true,
): UseQueryResult<ReviewCounts> {
  return useQuery({
    queryKey: [STORED, 'review-counts', agent, address],
    queryFn: ({ signal }) =>
      request<ReviewCounts>('GET', path`/agents/${agent}/reviews/counts`, {
        query: address,
        signal,
      }),
    placeholderData: keepPreviousData,
    // A sleep's holds count once it has finished, which moves no revision.
    refetchInterval: 5 * POLL_MS,
    enabled,
  });
}

export function totalOf({ conflicts, duplicates, holds }: ReviewCounts): number {
  return conflicts + duplicates + holds;
}

export function useDecideReview(): UseMutationResult<Review, Error, Decision & { id: string }> {
  return useMutation({
    mutationFn: ({ id, ...body }) => request('POST', path`/reviews/${id}/decision`, { body }),
  });
}

export function useDecideReviews(
  agent: string,
): UseMutationResult<BulkOutcome, Error, BulkDecision> {
  return useMutation({
    mutationFn: (body) => request('POST', path`/agents/${agent}/reviews/decisions`, { body }),
  });
}

/** Takes ids in the order in which they were decided, and undoes the last first. */
export function useUndoDecisions(): UseMutationResult<Review[], Error, string[]> {
  return useMutation({
    mutationFn: async (ids) => {
      const undone: Review[] = [];
      for (const id of ids.toReversed())
        undone.push(await request('POST', path`/reviews/${id}/undo`));
      return undone;
    },
  });
}
