import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Question } from '@/lib/core/schemas/course';
import { blankOut, ERASED, givesAway, type Secret } from '@/lib/core/text/secret';
import type { Queries } from '@/lib/db/client';
import { openCourse, type AnswerBody, type PassageBody } from './stored-course';

/**
 * In the transaction of an erasure. An erased passage takes its questions and their answers with it,
 * an answer that may quote an erased memory is withheld, and the secret's words go from the rest.
 */
export async function redactCourses(
  ctx: Context,
  tx: Queries,
  scope: Scope,
  erasedIds: string[],
  secret: Secret,
): Promise<void> {
  if (scope.user !== null || erasedIds.length === 0) return;
  const { codec } = ctx;
  const ofAgent = { agentId: scope.agent.id };
  // A step that is under way may hold the erased words. This keeps it from storing them.
  const courses = await tx.course.updateManyAndReturn({
    where: ofAgent,
    data: { revision: { increment: 1 } },
  });
  if (courses.length === 0) return;
  const scrub = (text: string): string => (givesAway(secret, text) ? blankOut(secret, text) : text);
  await tx.coursePassage.deleteMany({ where: { id: { in: erasedIds } } });

  for (const { id, state } of courses.map((row) => openCourse(ctx, row))) {
    const left = await tx.coursePassage.groupBy({ by: ['chapter'], where: { courseId: id } });
    const chapters = state.chapters.map((title, i) =>
      left.some(({ chapter }) => chapter === i) ? scrub(title) : ERASED,
    );
    const body = codec.seal({ ...state, title: scrub(state.title), chapters });
    await tx.course.update({ where: { id }, data: { body } });
  }
  const unread = { course: ofAgent, body: { not: null } };
  for (const row of await tx.coursePassage.findMany({ where: unread })) {
    const { title, text } = codec.open<PassageBody>(row.body!);
    if (!givesAway(secret, `${title} ${text}`)) continue;
    const body = codec.seal({ title: scrub(title), text: scrub(text) });
    await tx.coursePassage.update({ where: { id: row.id }, data: { body } });
  }
  for (const { id, body } of await tx.courseQuestion.findMany({ where: { course: ofAgent } })) {
    const { question, answer } = codec.open<Question>(body);
    if (givesAway(secret, `${question} ${answer}`))
      await tx.courseQuestion.delete({ where: { id } });
  }
  for (const row of await tx.courseAnswer.findMany({ where: { question: { course: ofAgent } } })) {
    const { answer } = codec.open<AnswerBody>(row.body);
    const sources = row.reasoner === 'local' ? row.usedIds : row.recalledIds;
    const quotes = sources.some((id) => erasedIds.includes(id));
    if (answer === null || !(quotes || givesAway(secret, answer))) continue;
    const usedIds = row.usedIds.filter((id) => !erasedIds.includes(id));
    const body = codec.seal({ answer: ERASED } satisfies AnswerBody);
    await tx.courseAnswer.update({ where: { id: row.id }, data: { body, usedIds } });
  }
}
