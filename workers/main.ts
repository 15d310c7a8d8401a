import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Logger, run, type TaskList, type WorkerEvents, type WorkerPool } from 'graphile-worker';
import type pg from 'pg';
import { asWorker, type Context, type Services } from '@/lib/access/context';
import { followChanges } from '@/lib/activity/changes/follow-changes';
import { followErasures } from '@/lib/activity/changes/follow-erasures';
import { causeOfJobFailure } from '@/lib/activity/jobs/cause-of-failure';
import { createPace } from '@/lib/core/worker-pace';
import { isDatabaseDown } from '@/lib/db/failures';
import { applyLogLevel, log } from '@/lib/system/log';
import { HEARTBEAT_MS, recordHeartbeat } from '@/lib/db/workers';
import { trimDeliveries } from '@/lib/webhooks/trim-deliveries';
import { JOBS } from './jobs';
import { HOUSEKEEPING_MS, keepHouse, tick } from './tick';

const CONCURRENT_JOBS = 3;
const RECONNECT_MS = 500;
/** The queue is told of each new job, and nudged with each round for those that fall due. */
const QUEUE_POLL_MS = 60_000;

export interface Worker {
  /** Lets running jobs store the batch in hand; the rest of their work stays queued. */
  stop(): Promise<void>;
}

export async function startWorker(services: Services, pool: pg.Pool): Promise<Worker> {
  const ctx = asWorker(services);
  applyLogLevel(ctx.settings);
  const stopping = new AbortController();
  const events = new EventEmitter() as WorkerEvents;
  // The queue locks jobs under this id, so it is the one to release if this process dies.
  const poolCreated = once(events, 'pool:create') as Promise<[{ workerPool: WorkerPool }]>;
  const runner = await run({
    pgPool: pool,
    taskList: taskListOf(ctx, stopping.signal),
    concurrency: CONCURRENT_JOBS,
    pollInterval: QUEUE_POLL_MS,
    parsedCronItems: [],
    noHandleSignals: true,
    noPreparedStatements: true,
    // Failures are logged below, without the payloads and stack traces that the queue adds.
    logger: new Logger(() => () => {}),
    events,
  });
  const [{ workerPool }] = await poolCreated;
  await recordHeartbeat(ctx.db, workerPool.id);
  const { signal } = stopping;
  const rounds = new EventEmitter();
  const isRoundDue = createPace();
  async function beat(): Promise<void> {
    const transactionId = await recordHeartbeat(ctx.db, workerPool.id);
    if (signal.aborted || !isRoundDue(transactionId, ctx.now().getTime())) return;
    workerPool.nudge(CONCURRENT_JOBS);
    rounds.emit('round');
  }
  const nextRound = (): Promise<unknown> => once(rounds, 'round', { signal });
  const after = (pauseMs: number) => (): Promise<unknown> => setTimeout(pauseMs, null, { signal });
  const routines = [
    repeat(signal, after(HEARTBEAT_MS), beat),
    repeat(signal, nextRound, () => tick(ctx)),
    repeat(signal, nextRound, () => followChanges(ctx, signal)),
    repeat(signal, nextRound, () => followErasures(ctx, signal)),
    repeat(signal, after(HOUSEKEEPING_MS), () => keepHouse(ctx)),
    repeat(signal, after(HOUSEKEEPING_MS), () => trimDeliveries(ctx)),
  ];

  return {
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all([...routines, runner.stop()]);
      await ctx.db.worker.deleteMany({ where: { id: workerPool.id } });
    },
  };
}

function taskListOf(ctx: Context, signal: AbortSignal): TaskList {
  const stopped = once(signal, 'abort');
  return Object.fromEntries(
    Object.entries(JOBS).map(([name, job]) => [
      name,
      async (payload: unknown): Promise<void> => {
        try {
          // A job that starts before the model has loaded would do without vectors for no reason.
          await Promise.race([ctx.embedder.settled(), stopped]);
          signal.throwIfAborted();
          const startedMs = performance.now();
          await ctx.latency.time(`job:${name}`, () => job(ctx, payload as never, signal));
          const durationMs = Math.round(performance.now() - startedMs);
          log.info({ job: name, durationMs }, 'Finished a job');
        } catch (error) {
          if (!signal.aborted) report('A job failed and will be tried again', error, name);
          // The queue stores this message, unsealed.
          throw new Error(causeOfJobFailure(error, signal.aborted), { cause: error });
        } finally {
          await untilDatabaseAnswers(ctx, signal);
        }
      },
    ]),
  );
}

/** The queue records a job's end with one try, and a failure of that ends the process. */
async function untilDatabaseAnswers({ db }: Context, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && !(await db.$queryRaw`SELECT 1`.catch(() => null))) {
    await setTimeout(RECONNECT_MS);
  }
}

async function repeat(
  signal: AbortSignal,
  pause: () => Promise<unknown>,
  work: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await work().catch((error: unknown) => report("The worker's routine check failed", error));
    await pause().catch(() => null);
  }
}

/** A database that is down shows in the health check; each failed query need not say so again. */
function report(what: string, err: unknown, job?: string): void {
  if (!isDatabaseDown(err)) log.error({ err, job }, what);
}
