import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { scoreOf } from '@/lib/core/courses/scores';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { Course, CourseAnswer, CourseSummary } from '@/lib/core/schemas/course';
import { readAskable, type Askable } from './askable';
import { countIn, readStrengths, standingOf, type PassageGroup } from './read-strengths';
import { findStudy, openCourse, toSummary, type StoredCourse } from './stored-course';

interface Mark extends Pick<CourseAnswer, 'round' | 'correct' | 'reasoner'> {
  chapter: number | null;
}

export async function listCourses(
  ctx: Context,
  agentId: string,
  query: PageQuery,
): Promise<Page<CourseSummary>> {
  await findBrowsingScopes(ctx, agentId, { own: true });
  const [where, window] = [{ agentId }, pageWindow(query)];
  const rows = await ctx.db.course.findMany({ where, orderBy: { id: 'desc' }, ...window });
  const items = rows.map((row) => toSummary(openCourse(ctx, row)));
  return pageOf(items, await ctx.db.course.count({ where }), window);
}

export async function getCourse(ctx: Context, id: string): Promise<Course> {
  const study = await findStudy(ctx, id);
  const { course } = study;
  const [groups, askable, rounds, marks] = await Promise.all([
    readStrengths(ctx, study),
    readAskable(ctx, course),
    ctx.db.courseRound.findMany({ where: { courseId: id }, orderBy: { number: 'asc' } }),
    ctx.db.$queryRaw<Mark[]>`
      SELECT a.round, a.correct, a.reasoner, p.chapter
      FROM "CourseQuestion" q JOIN "CourseAnswer" a ON a."questionId" = q.id
      LEFT JOIN "CoursePassage" p ON p.id = q."passageId"
      WHERE q."courseId" = ${id}::uuid`,
  ]);
  const byRound = rounds.map(({ number }) => marks.filter(({ round }) => round === number));
  return {
    ...toSummary(course),
    progress: await progressOf(ctx, course, groups, askable),
    questions: askable.length,
    origins: [...new Set(askable.map(({ origin }) => origin as CourseAnswer['origin']))],
    passages: {
      total: countIn(groups),
      tested: standingOf(groups.filter(({ tested }) => tested)),
      onlyRead: standingOf(groups.filter(({ tested }) => !tested)),
      faded: countIn(groups.filter(({ status }) => status === 'archived')),
      trashed: countIn(groups.filter(({ status }) => status === 'trashed')),
    },
    rounds: rounds.map((round, i) => ({
      number: round.number,
      ...scoreOf(byRound[i]!),
      reasoners: [...new Set(byRound[i]!.map(({ reasoner }) => reasoner))],
      strength: round.strength,
      sleep: round.sleepId,
      startedAt: round.startedAt.toISOString(),
      finishedAt: round.finishedAt?.toISOString() ?? null,
    })),
    chapters: course.state.chapters.map((title, number) => {
      const own = groups.filter(({ chapter }) => chapter === number);
      return {
        title,
        passages: countIn(own),
        strength: standingOf(own).strength,
        scores: byRound.map((some) => scoreOf(some.filter(({ chapter }) => chapter === number))),
      };
    }),
  };
}

async function progressOf(
  ctx: Context,
  course: StoredCourse,
  groups: PassageGroup[],
  askable: Askable[],
): Promise<Course['progress']> {
  switch (course.phase) {
    case 'reading':
      return { done: countIn(groups.filter(({ status }) => status)), total: countIn(groups) };
    case 'preparing': {
      const { _count } = await ctx.db.coursePassage.aggregate({
        where: { courseId: course.id, quota: { gt: 0 } },
        _count: { askedKey: true, id: true },
      });
      return { done: _count.askedKey, total: _count.id };
    }
    case 'testing':
      return { done: askable.filter(({ answered }) => answered).length, total: askable.length };
    default:
      return null;
  }
}
