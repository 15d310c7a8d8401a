import type { Context } from '@/lib/access/context';
import type { Jobs } from '@/lib/db/jobs';

/** A job that throws is tried again later. `signal` asks it to stop once its batch is stored. */
export type Job<Name extends keyof Jobs> = (
  ctx: Context,
  payload: Jobs[Name],
  signal: AbortSignal,
) => Promise<void>;
