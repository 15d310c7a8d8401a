import type { Context } from '@/lib/access/context';
import type { Job } from '@/lib/core/schemas/activity';
import { steerCourse } from '@/lib/courses/steer-course';
import { cancelRun } from '@/lib/runs/steer/steer-run';
import { cancelSleep } from '@/lib/sleep/cancel-sleep';
import { cancelImport } from '@/lib/transfer/import/steer-import';

type Stop = (ctx: Context, subject: string) => Promise<unknown>;

/**
 * Cancelling goes through the work's own operation, so its page says what happened, and a job that
 * is running notices. Other jobs keep the store consistent, and must run.
 */
const STOPS: Record<string, Stop> = {
  sleep: cancelSleep,
  study: (ctx, id) => steerCourse(ctx, id, 'pause'),
  orchestrate: cancelRun,
  import: cancelImport,
};

export function canCancel({ name }: Pick<Job, 'name'>): boolean {
  return name in STOPS;
}

/** A job whose subject has been removed has nothing left to stop. */
export async function stopWork(ctx: Context, { name, subject }: Job): Promise<void> {
  if (subject) await STOPS[name]?.(ctx, subject);
}
