import type { Context } from '@/lib/access/context';
import { shorten } from '@/lib/core/label';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { AnswerQuery, CourseAnswer, Question } from '@/lib/core/schemas/course';
import { loadMemories } from '@/lib/memory/load-memories';
import { findStudy, type AnswerBody } from './stored-course';

/** An edit can make a passage of any length. */
const SHOWN_CHARS = 1_000;

export async function listAnswers(
  ctx: Context,
  courseId: string,
  query: AnswerQuery,
): Promise<Page<CourseAnswer>> {
  const { scope } = await findStudy(ctx, courseId);
  const where = { question: { courseId }, round: query.round, correct: query.correct };
  const window = pageWindow(query);
  const rows = await ctx.db.courseAnswer.findMany({
    where,
    include: { question: true },
    orderBy: { id: 'asc' },
    ...window,
  });
  const noteIds = rows.flatMap(({ question }) => question.passageId ?? []);
  const notes = await loadMemories(ctx, ctx.db, [scope], noteIds);
  const items = rows.map((row): CourseAnswer => {
    const { question, answer: expected } = ctx.codec.open<Question>(row.question.body);
    const note = notes.find(({ id }) => id === row.question.passageId);
    return {
      id: row.id,
      round: row.round,
      question,
      expected,
      answer: ctx.codec.open<AnswerBody>(row.body).answer,
      correct: row.correct,
      origin: row.question.origin as CourseAnswer['origin'],
      reasoner: row.reasoner as CourseAnswer['reasoner'],
      recall: row.recallId,
      used: row.usedIds,
      passage: note
        ? {
            id: note.id,
            title: note.state.title ?? '',
            text: shorten(note.state.content, SHOWN_CHARS),
            recalled: row.recalledIds.includes(note.id),
          }
        : null,
    };
  });
  return pageOf(items, await ctx.db.courseAnswer.count({ where }), window);
}
