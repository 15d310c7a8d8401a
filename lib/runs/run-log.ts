import type { Context } from '@/lib/access/context';
import { invalidRequest } from '@/lib/core/errors';
import { badCursor } from '@/lib/core/paging';
import { idSchema, type Page } from '@/lib/core/schemas/common';
import { logKindSchema, type LogEntry, type LogKind } from '@/lib/core/schemas/run-details';
import type { LogQuery, NewLogEntry } from '@/lib/core/schemas/run-requests';
import type { Prisma } from '@/lib/db/generated/client';
import { changeRun } from './change/change-run';
import { findRun } from './find';
import { addLog, loadTasks, type LogBody } from './change/run-change';

/** The newest first. The cursor is an id, since a live log grows at the top. */
export async function readLog(
  ctx: Context,
  where: Prisma.RunEntryWhereInput,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<Page<LogEntry>> {
  if (cursor !== undefined && !idSchema.safeParse(cursor).success) throw badCursor();
  const rows = await ctx.db.runEntry.findMany({
    where: { ...where, id: { lt: cursor } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const items = rows.slice(0, limit).map((row) => ({
    id: row.id,
    kind: row.kind as LogKind,
    task: row.taskId,
    ...ctx.codec.open<LogBody>(row.body),
    at: row.at.toISOString(),
  }));
  const nextCursor = rows.length > limit ? (items.at(-1)?.id ?? null) : null;
  return { items, total: await ctx.db.runEntry.count({ where }), nextCursor };
}

export async function listLog(ctx: Context, id: string, query: LogQuery): Promise<Page<LogEntry>> {
  await findRun(ctx, id, 'reader');
  const kind = query.kind ?? { in: logKindSchema.options };
  return readLog(ctx, { runId: id, taskId: query.task, kind }, query);
}

export async function addLogEntry(
  ctx: Context,
  runId: string,
  { kind, text, task: key }: NewLogEntry,
): Promise<LogEntry> {
  await findRun(ctx, runId, 'writer');
  return changeRun(ctx, runId, async (change) => {
    const [task] =
      key === undefined ? [] : await loadTasks(change, { keyHash: ctx.codec.key(key) });
    if (key !== undefined && !task) {
      throw invalidRequest(`task: the run has no ${JSON.stringify(key)}.`);
    }
    const line = { kind, text, by: ctx.caller.name };
    const id = addLog(change, line, { taskId: task?.id });
    return { id, ...line, task: task?.id ?? null, at: change.at.toISOString() };
  });
}
