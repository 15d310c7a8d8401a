import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { notFound } from '@/lib/core/errors';
import type { LogLine, TaskState } from '@/lib/core/runs/state';
import type { Delivery } from '@/lib/core/schemas/run';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { openTask, type StoredRun, type StoredTask } from '../stored';

/** A change under way: its transaction holds the run's lock, and `run` has the new revision. */
export interface RunChange {
  ctx: Context;
  tx: Queries;
  at: Date;
  run: StoredRun;
  /** Tasks as they were stored. */
  read: Map<string, StoredTask>;
  /** Tasks as they will be stored. */
  changed: Map<string, StoredTask>;
  entries: Prisma.RunEntryCreateManyInput[];
}

/** Tasks of this run, in the order added, with what this change has done to them so far. */
export async function loadTasks(
  { ctx, tx, run, read, changed }: RunChange,
  where: Prisma.TaskWhereInput,
): Promise<StoredTask[]> {
  const rows = await tx.task.findMany({
    where: { ...where, runId: run.id },
    orderBy: { position: 'asc' },
  });
  return rows.map((row) => {
    const stored = openTask(ctx.codec, row);
    read.set(row.id, stored);
    return changed.get(row.id) ?? stored;
  });
}

export async function loadTask(change: RunChange, id: string): Promise<StoredTask> {
  const [task] = await loadTasks(change, { id, agentId: change.ctx.caller.agent ?? undefined });
  if (!task) throw notFound('task', id);
  return task;
}

export function putTask(
  change: RunChange,
  task: StoredTask,
  fields: Partial<TaskState> = {},
): StoredTask {
  const next = { ...task, state: { ...task.state, ...fields } };
  change.changed.set(task.id, next);
  return next;
}

type Subject = Pick<Prisma.RunEntryCreateManyInput, 'taskId' | 'attemptId'>;

export function addEntry(change: RunChange, kind: string, body: object, about: Subject): string {
  const { ctx, run, at } = change;
  const id = uuid();
  change.entries.push({ id, runId: run.id, ...about, kind, body: ctx.codec.seal(body), at });
  return id;
}

/** A log entry's sealed `body`. */
export interface LogBody {
  text: string;
  by: string | null;
}

export function addLog(
  change: RunChange,
  { kind, text, by = null }: LogLine & Partial<LogBody>,
  about: Subject = {},
): string {
  return addEntry(change, kind, { text, by } satisfies LogBody, about);
}

/** Logs what the caller has decided, under its name. */
export function logDecision(change: RunChange, text: string, taskId?: string): void {
  addLog(change, { kind: 'decision', text, by: change.ctx.caller.name }, { taskId });
}

/** The caller's signature on something for the orchestrator to collect. */
export function newDelivery({ ctx, at }: RunChange): Delivery {
  return { by: ctx.caller.name, at: at.toISOString(), collectedAt: null };
}
