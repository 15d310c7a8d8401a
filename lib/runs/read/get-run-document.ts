import type { Context } from '@/lib/access/context';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { waitsFor } from '@/lib/core/runs/waiting';
import type { RunDocument } from '@/lib/core/schemas/run-details';
import { artifactsByTask } from './artifacts';
import { findRun } from '../find';
import { readLog } from '../run-log';
import { openTask, toRunSummary, toTaskSummary } from '../stored';

/** All that an orchestrator with an empty context needs to carry on with a run. */
export async function getRunDocument(ctx: Context, id: string): Promise<RunDocument> {
  const run = toRunSummary(await findRun(ctx, id, 'reader'));
  const rows = await ctx.db.task.findMany({ where: { runId: id }, orderBy: { position: 'asc' } });
  const artifacts = await artifactsByTask(ctx, { task: { runId: id } });
  const log = await readLog(
    ctx,
    { runId: id, kind: { in: ['problem', 'decision'] } },
    { limit: RUN_LIMITS.stateLogEntries },
  );
  const tasks = rows.map((row) => {
    const task = openTask(ctx.codec, row);
    const { description, note } = task.state;
    return { ...toTaskSummary(task), description, note, artifacts: artifacts.get(task.id) ?? [] };
  });
  const byKey = new Map(tasks.map((task) => [task.key, task]));
  const ready = tasks
    .filter((task) => !run.pause && task.status === 'pending' && !task.subtree)
    .filter((task) => waitsFor(task, byKey).length === 0)
    .map(({ key }) => key);
  return { ...run, ready, tasks, log: log.items.reverse(), totalLog: log.total };
}
