import type { Context } from '@/lib/access/context';
import type { Phase } from '@/lib/core/schemas/sleep';
import type { Queries } from '@/lib/db/client';
import type { Prisma, Sleep as SleepRow } from '@/lib/db/generated/client';
import { UNFINISHED, type Report } from '../stored-sleep';

const PUBLISH_EVERY_MS = 400;

/** One worker's attempt at a sleep. It ends when the sleep is cancelled, or given to another worker. */
export interface Turn {
  sleep: SleepRow;
  /** Matches the sleep's row for as long as the turn lasts. */
  mine: Prisma.SleepWhereInput;
  /** Aborts when the turn has ended, or the worker stops. */
  signal: AbortSignal;
  /** Throws once the turn has ended, and else keeps it from ending before the transaction does. */
  confirm(tx: Queries): Promise<void>;
  enter(phase: Phase, total: number): Promise<void>;
  advance(count: number): void;
  close(): void;
}

/** Null when the sleep has ended already. `report` is stored as it grows, with the progress. */
export async function takeTurn(
  { db, ...ctx }: Context,
  id: string,
  report: Report,
  stopping: AbortSignal,
): Promise<Turn | null> {
  const [sleep] = await db.sleep.updateManyAndReturn({
    where: { id, status: { in: UNFINISHED } },
    data: {
      status: 'running',
      attempts: { increment: 1 },
      startedAt: ctx.now(),
      body: ctx.codec.seal(report),
    },
  });
  if (!sleep) return null;
  const mine = { id, status: 'running', attempts: sleep.attempts };
  const ending = new AbortController();
  let phase: Phase = 'learn';
  let progress = { done: 0, total: 0 };

  async function publish(): Promise<void> {
    const data = { phase, progress, body: ctx.codec.seal(report) };
    const { count } = await db.sleep.updateMany({ where: mine, data });
    if (count === 0) ending.abort();
  }
  // A database that is down fails the sleep's own next statement, which says so.
  const timer = setInterval(() => void publish().catch(() => null), PUBLISH_EVERY_MS);

  return {
    sleep,
    mine,
    signal: AbortSignal.any([stopping, ending.signal]),
    async confirm(tx) {
      const rows = await tx.$queryRaw<unknown[]>`
        SELECT 1 FROM "Sleep"
        WHERE id = ${id}::uuid AND status = 'running' AND attempts = ${sleep.attempts} FOR SHARE`;
      if (rows.length === 0) ending.abort();
      ending.signal.throwIfAborted();
    },
    enter(next, total) {
      phase = next;
      progress = { done: 0, total };
      return publish();
    },
    advance(count) {
      progress.done = Math.min(progress.total, progress.done + count);
    },
    close: () => clearInterval(timer),
  };
}
