import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { isOutage } from '@/lib/db/failures';
import { log } from '@/lib/system/log';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { enqueueStudy, readStudy, type StoredCourse } from '../stored-course';
import { advance, Overtaken } from './advance';
import { takeStep } from './take-step';

/** After this long a job begins no further step, and queues behind whatever else is waiting. */
const TURN_MS = 2_000;

/** The job. The course's rows say what is left to do, so resuming is starting again. */
export async function runStudy(ctx: Context, id: string, signal: AbortSignal): Promise<void> {
  const turn = AbortSignal.timeout(TURN_MS);
  do {
    const study = await readStudy(ctx, id);
    if (study?.course.status !== 'active') return;
    const { course } = study;
    try {
      if (course.state.postponed) {
        const body = ctx.codec.seal({ ...course.state, postponed: null });
        await advance(ctx.db, course, { body });
        continue;
      }
      const wakeAt = await takeStep(ctx, study, signal);
      if (wakeAt) return await advance(ctx.db, course, { wakeAt });
    } catch (error) {
      if (signal.aborted) break;
      if (isOutage(error)) throw error;
      if (!(error instanceof Overtaken) && (await halt(ctx, course, error))) return;
    }
  } while (!turn.aborted && !signal.aborted);
  await enqueueStudy(ctx.db, id);
}

/** False when the course has changed since, which may itself be why the step failed. */
async function halt(ctx: Context, course: StoredCourse, cause: unknown): Promise<boolean> {
  const { id, revision, state } = course;
  const isKnown = cause instanceof DormouseError;
  const reason = isKnown
    ? cause.message
    : "Something went wrong inside Dormouse. The worker's log has the cause.";
  const wakeAt = cause instanceof BudgetSpent ? cause.renewsAt : null;
  const why = wakeAt ? { postponed: { reason, until: wakeAt.toISOString() } } : { error: reason };
  const { count } = await ctx.db.course.updateMany({
    where: { id, revision },
    data: {
      status: wakeAt ? 'active' : 'failed',
      wakeAt,
      body: ctx.codec.seal({ ...state, ...why }),
    },
  });
  if (count > 0 && !isKnown) log.error({ err: cause, course: id }, 'A course failed');
  return count > 0;
}
