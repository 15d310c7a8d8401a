import { setTimeout } from 'node:timers/promises';
import { MINUTE_MS } from '@/lib/core/durations';
import { DormouseError } from '@/lib/core/errors';
import type { Queries } from './client';
import { isWorkerUp } from './workers';

const POLL_MS = 100;

/** Node's own fetch gives up on an answer after five minutes. */
const MAX_WAIT_MS = 4 * MINUTE_MS;

/** Waits for queued work, such as "sleep 42", for as long as a request can wait. */
export async function awaitWorker(
  db: Queries,
  work: string,
  isUnfinished: () => Promise<boolean>,
): Promise<void> {
  const patience = AbortSignal.timeout(MAX_WAIT_MS);
  while (!patience.aborted && (await isUnfinished())) {
    if (!(await isWorkerUp(db))) {
      throw new DormouseError(
        'unavailable',
        `No worker is running. The ${work} stays queued until \`dormouse worker\` starts one.`,
      );
    }
    await setTimeout(POLL_MS);
  }
}
