import type { Context } from '@/lib/access/context';
import { permitChange } from '@/lib/access/permit';
import { findScopeById } from '@/lib/agents/find-scopes';
import { addressOf, OWN, type Scope } from '@/lib/agents/scope';
import type { Passage } from '@/lib/core/courses/textbook';
import { notFound } from '@/lib/core/errors';
import type { CourseSummary } from '@/lib/core/schemas/course';
import type { Queries } from '@/lib/db/client';
import type { Course as CourseRow } from '@/lib/db/generated/client';
import { enqueueJob } from '@/lib/db/jobs';

export interface CourseBody extends Pick<CourseSummary, 'title' | 'error' | 'postponed'> {
  chapters: string[];
}
export type PassageBody = Pick<Passage, 'title' | 'text'>;
export type AnswerBody = { answer: string | null };

export type StoredCourse = CourseRow &
  Pick<CourseSummary, 'status' | 'phase'> & { state: CourseBody };

/** A course with the scope that it reads into: the agent's own. */
export interface Study {
  course: StoredCourse;
  scope: Scope;
}

export function openCourse({ codec }: Context, row: CourseRow): StoredCourse {
  return { ...row, state: codec.open<CourseBody>(row.body) } as StoredCourse;
}

/** Null when it is gone, or the caller may not see it. */
export async function readStudy(ctx: Context, id: string): Promise<Study | null> {
  const row = await ctx.db.course.findUnique({ where: { id } });
  if (!row) return null;
  const own = await ctx.db.scope.findFirst({ where: { agentId: row.agentId, userId: OWN } });
  const scope = own && (await findScopeById(ctx, own.id));
  return scope && { course: openCourse(ctx, row), scope };
}

export async function findStudy(ctx: Context, id: string): Promise<Study> {
  const study = await readStudy(ctx, id);
  if (!study) throw notFound('course', id);
  return study;
}

export async function findStudyToChange(ctx: Context, id: string): Promise<Study> {
  const study = await findStudy(ctx, id);
  permitChange(ctx.caller, 'curator', addressOf(study.scope));
  return study;
}

export function enqueueStudy(db: Queries, courseId: string): Promise<string> {
  const name = `study:${courseId}`;
  return enqueueJob(db, 'study', { courseId }, { queue: name, key: name });
}

export function toSummary(course: StoredCourse): CourseSummary {
  const { id, status, phase, round, state } = course;
  return {
    id,
    agent: course.agentId,
    title: state.title,
    status,
    phase,
    round,
    nextRoundAt: course.nextRoundAt?.toISOString() ?? null,
    error: state.error,
    postponed: state.postponed,
    createdAt: course.createdAt.toISOString(),
  };
}
