import type { Context } from '@/lib/access/context';
import { markActive } from '@/lib/agents/active-day';
import { addressOf } from '@/lib/agents/scope';
import type { Question } from '@/lib/core/schemas/course';
import { reinforceMemories, type Uses } from '@/lib/memory/reinforce-memories';
import { perspectiveScale } from '@/lib/reasoning/weigh-perspectives';
import { embedQuery } from '@/lib/recall/cache/embedded-queries';
import type { Study } from '../stored-course';

/**
 * A right answer strengthens what it was drawn from, and a wrong one the passage that it should have
 * been. The answer is stored first and names the occasion, so doing this twice counts once.
 */
export async function reinforceAnswers(ctx: Context, { course, scope }: Study): Promise<void> {
  const answers = await ctx.db.courseAnswer.findMany({
    where: { question: { courseId: course.id }, reinforced: false },
    include: { question: true },
  });
  for (const { id, correct, recallId, usedIds, question } of answers) {
    const asked = ctx.codec.open<Question>(question.body).question;
    const weigh = await perspectiveScale(ctx.embedder, scope.agent.perspectives);
    const query = await embedQuery(ctx, addressOf(scope), asked);
    const bearings = weigh && query ? weigh(query.vector) : {};
    const uses: Uses = correct
      ? { occasionId: recallId, memoryIds: usedIds, outcome: 'helpful', bearings }
      : { occasionId: id, memoryIds: question.passageId ? [question.passageId] : [], bearings };
    await reinforceMemories(ctx, await markActive(ctx, scope), uses);
    await ctx.db.courseAnswer.updateMany({ where: { id }, data: { reinforced: true } });
  }
}
