import type { Context } from '@/lib/access/context';
import { lockAgent } from '@/lib/agents/lock-agent';
import { nextRoundAfter } from '@/lib/core/courses/schedule';
import { queueSleep } from '@/lib/sleep/queue-sleep';
import { isUnfinished } from '@/lib/sleep/stored-sleep';
import { readStrengths, standingOf } from '../read-strengths';
import type { Study } from '../stored-course';
import { advance } from './advance';

/** Queues the round's sleep, and ends the round after it. Returns whether it is still to end. */
export async function sleepOnRound(ctx: Context, study: Study): Promise<boolean> {
  const { course } = study;
  const where = { courseId_number: { courseId: course.id, number: course.round } };
  const round = await ctx.db.courseRound.findUnique({ where });
  if (round?.sleepId) {
    const sleep = await ctx.db.sleep.findUnique({ where: { id: round.sleepId } });
    if (sleep && isUnfinished(sleep)) return true;
    await endRound(ctx, study);
    return false;
  }
  await ctx.db.$transaction(async (tx) => {
    const { agentId } = course;
    await lockAgent(tx, agentId);
    await advance(tx, course);
    const sleepId = await queueSleep(ctx, tx, { agentId, trigger: 'course', preview: false });
    await tx.courseRound.update({ where, data: { sleepId } });
  });
  return false;
}

export async function endRound(ctx: Context, study: Study): Promise<void> {
  const { course } = study;
  const finishedAt = ctx.now();
  const nextRoundAt = nextRoundAfter(course.round, finishedAt);
  const { strength } = standingOf((await readStrengths(ctx, study)).filter(({ tested }) => tested));
  await ctx.db.$transaction(async (tx) => {
    const next = nextRoundAt ? { round: course.round + 1 } : ({ status: 'finished' } as const);
    await advance(tx, course, { phase: 'resting', nextRoundAt, ...next });
    await tx.courseRound.updateMany({
      where: { courseId: course.id, number: course.round },
      data: { finishedAt, strength },
    });
  });
}
