import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Artifact, Task, TaskMemory, TranscriptEntry } from '@/lib/core/schemas/run-details';
import type { AnswerInput, RatingInput, Split } from '@/lib/core/schemas/run-requests';
import { path, request } from './client';
import { STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

/** It peeks, since an answer or order that a person looks at has not reached the orchestrator. */
export function useTask(id: string): UseQueryResult<Task> {
  const route = path`/tasks/${id}`;
  return useQuery({
    queryKey: [STORED, route],
    queryFn: ({ signal }) => request<Task>('GET', route, { query: { peek: true }, signal }),
  });
}

export function useTaskTranscript(id: string): ListQuery<TranscriptEntry> {
  return useList(path`/tasks/${id}/transcript`, {});
}

export function useTaskMemories(id: string): ListQuery<TaskMemory> {
  return useList(path`/tasks/${id}/memories`, {});
}

export function useArtifact(id: string, at: string): UseQueryResult<Artifact> {
  return useQuery({
    queryKey: [STORED, 'artifact', id, at],
    queryFn: ({ signal }) => request<Artifact>('GET', path`/artifacts/${id}`, { signal }),
  });
}

export type TaskOrder =
  | { action: 'retry' | 'cancel' | 'continue'; body?: undefined }
  | { action: 'answer'; body: AnswerInput }
  | { action: 'split'; body: Split }
  | { action: 'reassign'; body: { agent: string } };

export function useSteerTask(
  id: string,
  meta: { showsError?: boolean } = {},
): UseMutationResult<unknown, Error, TaskOrder> {
  return useMutation({
    mutationFn: ({ action, body }) => request('POST', path`/tasks/${id}/${action}`, { body }),
    meta,
  });
}

export function useRateTask(id: string): UseMutationResult<Task, Error, RatingInput> {
  return useMutation({ mutationFn: (body) => request('PUT', path`/tasks/${id}/rating`, { body }) });
}
