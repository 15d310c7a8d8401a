import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  Course,
  CourseAnswer,
  CourseInput,
  CourseSummary,
  RemovedCourse,
} from '@/lib/core/schemas/course';
import { path, request } from './client';
import { POLL_MS, STORED } from './query-client';
import { useList, type ListQuery } from './use-list';

const PROGRESS_MS = 700;

export function isStudying({ status, phase, postponed, nextRoundAt }: CourseSummary): boolean {
  const isDue = phase !== 'resting' || Date.parse(nextRoundAt ?? '') <= Date.now();
  return status === 'active' && !postponed && isDue;
}

export function useCourses(agent: string): ListQuery<CourseSummary> {
  return useList(path`/agents/${agent}/courses`, { limit: 25 }, { refetchInterval: POLL_MS });
}

export function useCourse(id: string): UseQueryResult<Course> {
  return useQuery({
    queryKey: [STORED, 'course', id],
    queryFn: ({ signal }) => request<Course>('GET', path`/courses/${id}`, { signal }),
    refetchInterval: ({ state }) =>
      !state.error && (state.data && isStudying(state.data) ? PROGRESS_MS : POLL_MS),
  });
}

export function useAnswers(
  id: string,
  query: { round: number; correct?: boolean },
): ListQuery<CourseAnswer> {
  return useList(
    path`/courses/${id}/answers`,
    { ...query, limit: 20 },
    { refetchInterval: POLL_MS },
  );
}

/** The input is a promise, since files are read for it. */
export function useAddCourse(
  agent: string,
): UseMutationResult<Course, Error, Promise<CourseInput>> {
  return useMutation({
    mutationFn: async (input) =>
      request('POST', path`/agents/${agent}/courses`, { body: await input }),
    meta: { showsError: true },
  });
}

export function useSteerCourse(
  id: string,
): UseMutationResult<Course, Error, 'study' | 'pause' | 'resume'> {
  return useMutation({ mutationFn: (order) => request('POST', path`/courses/${id}/${order}`) });
}

export function useRemoveCourse(
  agent: string,
  onRemoved: (removed: RemovedCourse) => void,
): UseMutationResult<RemovedCourse, Error, { id: string; trash: boolean }> {
  return useMutation({
    mutationFn: ({ id, trash }) => request('DELETE', path`/courses/${id}`, { query: { trash } }),
    onSuccess: onRemoved,
    meta: { refetches: [STORED, path`/agents/${agent}/courses`] },
  });
}
