import type { Context } from '@/lib/access/context';
import { locateAnswers } from '@/lib/core/courses/answer-key';
import { statementsOf } from '@/lib/core/courses/prose';
import { shorten } from '@/lib/core/label';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { AnswerQuery, CourseAnswer, Question } from '@/lib/core/schemas/course';
import { loadMemories } from '@/lib/memory/load-memories';
import { findStudy, type AnswerBody } from './stored-course';

/** An edit can make a passage of any length. */
const SEARCHED_CHARS = 4_000;
const SHOWN_CHARS = 400;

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
            text: quoteFrom(note.state.content, { question, answer: expected }),
            recalled: row.recalledIds.includes(note.id),
          }
        : null,
    };
  });
  return pageOf(items, await ctx.db.courseAnswer.count({ where }), window);
}

/** The sentence that answers the question, or else the passage's opening. */
function quoteFrom(content: string, question: Question): string {
  const statements = statementsOf(content.slice(0, SEARCHED_CHARS));
  const [at] = locateAnswers(
    statements.map((text) => ({ title: '', text })),
    [question],
  );
  return shorten(statements[at ?? -1] ?? content, SHOWN_CHARS);
}
