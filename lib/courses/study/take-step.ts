import type { Context } from '@/lib/access/context';
import type { Study } from '../stored-course';
import { advance } from './advance';
import { askQuestion } from './ask-question';
import { sleepOnRound } from './end-round';
import { prepareQuestions } from './prepare-questions';
import { readPassages } from './read-passages';

/** Does the next small piece of a course. Returns the time to wait for, when there is none to do. */
export async function takeStep(
  ctx: Context,
  study: Study,
  signal: AbortSignal,
): Promise<Date | null> {
  const { course } = study;
  switch (course.phase) {
    case 'reading':
      await readPassages(ctx, study);
      return null;
    case 'preparing':
      await prepareQuestions(ctx, study, signal);
      return null;
    case 'testing':
      await askQuestion(ctx, study, signal);
      return null;
    case 'sleeping':
      // The next heartbeat looks again.
      return (await sleepOnRound(ctx, study)) ? ctx.now() : null;
    case 'resting':
      if (course.nextRoundAt && course.nextRoundAt > ctx.now()) return course.nextRoundAt;
      await advance(ctx.db, course, { phase: 'preparing', nextRoundAt: null });
      return null;
  }
}
