import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { newAttemptState } from '@/lib/core/runs/attempt-state';
import { VERDICT_RULES } from '@/lib/core/runs/verdict';
import type { TaskStatus } from '@/lib/core/schemas/run';
import type { Queries } from '@/lib/db/client';
import type { RunChange } from './run-change';
import { openAttempt, type StoredAttempt, type StoredTask } from '../stored';

/** How long whoever closed an attempt has to store its lessons before a worker does. */
const LEARNING_LEASE_MS = 60_000;

export function learningDeadline(from: Date): Date {
  return new Date(from.getTime() + LEARNING_LEASE_MS);
}

export async function findAttempt(
  ctx: Context,
  db: Queries,
  taskId: string,
  number: number,
): Promise<StoredAttempt | null> {
  const row = await db.attempt.findFirst({
    where: { taskId, number, agentId: ctx.caller.agent ?? undefined },
  });
  return row && openAttempt(ctx.codec, row);
}

export async function startAttempt(
  { ctx, tx, at }: RunChange,
  task: StoredTask,
): Promise<StoredAttempt> {
  const row = await tx.attempt.create({
    data: {
      id: uuid(),
      taskId: task.id,
      number: task.state.attempt,
      agentId: task.agentId,
      status: 'running',
      closed: false,
      usedIds: [],
      writtenIds: [],
      body: ctx.codec.seal(newAttemptState(at.toISOString())),
    },
  });
  return openAttempt(ctx.codec, row);
}

/** Ends by order. Each stays open for a last report, for as long as a task may be silent. */
export async function interruptAttempts(
  { tx, at }: RunChange,
  taskIds: string[],
  status: Extract<TaskStatus, 'aborted' | 'cancelled'>,
): Promise<void> {
  await tx.attempt.updateMany({
    where: { taskId: { in: taskIds }, status: 'running' },
    data: { status, learnAt: new Date(at.getTime() + VERDICT_RULES.silenceMs) },
  });
}
