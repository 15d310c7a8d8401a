import type { Context } from '@/lib/access/context';
import { chunksOf } from '@/lib/core/chunks';
import { notFound } from '@/lib/core/errors';
import { runStatusOf } from '@/lib/core/runs/state';
import { VERDICT_RULES } from '@/lib/core/runs/verdict';
import type { Queries } from '@/lib/db/client';
import type { Run as RunRow } from '@/lib/db/generated/client';
import { announceChange } from './announce-change';
import { queueTurn } from './queue-turn';
import { rollUp } from './roll-up';
import type { RunChange } from './run-change';
import { openRun, type StoredTask } from '../stored';

const TASKS_PER_STATEMENT = 500;

type Work<Result> = (change: RunChange) => Result | Promise<Result>;

/**
 * The one way to change a run or its tasks. `work` runs as the run's only writer; then the tasks
 * that it put, their ancestors' totals and its log entries are stored under one new revision.
 */
export function changeRun<Result>(ctx: Context, id: string, work: Work<Result>): Promise<Result> {
  return ctx.db.$transaction((tx) => changeRunWithin(ctx, tx, id, work));
}

/** The same in a transaction that is open. A scope's lock is taken before a run's, never after. */
export async function changeRunWithin<Result>(
  ctx: Context,
  tx: Queries,
  id: string,
  work: Work<Result>,
): Promise<Result> {
  const [row] = await tx.$queryRaw<RunRow[]>`
    SELECT * FROM "Run" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  if (!row) throw notFound('run', id);
  const run = openRun(ctx.codec, { ...row, revision: row.revision + 1 });
  const change: RunChange = {
    ctx,
    tx,
    at: ctx.now(),
    run,
    read: new Map(),
    changed: new Map(),
    entries: [],
  };
  const result = await work(change);
  await rollUp(change);
  for (const tasks of chunksOf([...change.changed.values()], TASKS_PER_STATEMENT)) {
    await writeTasks(change, tasks);
  }
  if (change.entries.length > 0) await tx.runEntry.createMany({ data: change.entries });
  await tx.run.updateMany({
    where: { id },
    data: {
      revision: run.revision,
      status: runStatusOf(run.state),
      body: ctx.codec.seal(run.state),
    },
  });
  await announceChange(change);
  await queueTurn(tx, run);
  return result;
}

/** Reports are expected of a running task, unless its run is paused or its subtasks do the work. */
function silentAtOf({ run, at }: RunChange, { state, silentAt }: StoredTask): Date | null {
  if (state.status !== 'running' || state.totals || run.state.pause) return null;
  return silentAt ?? new Date(at.getTime() + VERDICT_RULES.silenceMs);
}

async function writeTasks(change: RunChange, tasks: StoredTask[]): Promise<void> {
  const { ctx, tx, run } = change;
  const rows = tasks.map((task) => ({
    id: task.id,
    keyHash: ctx.codec.key(task.state.key),
    position: task.position,
    ancestorIds: task.ancestorIds,
    agentId: task.agentId,
    status: task.state.status,
    silentAt: silentAtOf(change, task),
    body: ctx.codec.seal(task.state),
  }));
  await tx.$executeRaw`
    INSERT INTO "Task" (
      "runId", revision, id, "keyHash", position, "ancestorIds", "agentId", status, "silentAt", body
    )
    SELECT ${run.id}::uuid, ${run.revision}::int, * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS t(
      id uuid, "keyHash" text, position int, "ancestorIds" uuid[], "agentId" text, status text,
      "silentAt" timestamptz, body text
    )
    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, "agentId" = excluded."agentId",
      status = excluded.status, "silentAt" = excluded."silentAt", body = excluded.body`;
}
