import type { Context } from '@/lib/access/context';
import { involving } from '@/lib/agents/runs-of';
import { redactTask } from '@/lib/core/runs/redact';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { changeRunWithin } from '@/lib/runs/change/change-run';
import { loadTasks, putTask } from '@/lib/runs/change/run-change';

const everything = (): boolean => true;

/**
 * Takes an agent's part out of runs that are not its own: its attempts, with their output, and the
 * words of its tasks. The tasks keep their places, without an agent, since others may wait on them.
 */
export async function leaveRuns(
  ctx: Context,
  tx: Queries,
  agentId: string,
  among: Prisma.RunWhereInput,
): Promise<void> {
  const runs = await tx.run.findMany({
    where: { AND: [among, involving(agentId)] },
    select: { id: true },
    orderBy: { id: 'asc' },
  });
  for (const { id: runId } of runs) {
    await changeRunWithin(ctx, tx, runId, async (change) => {
      const touched = await loadTasks(change, {
        OR: [{ agentId }, { attempts: { some: { agentId } } }],
      });
      await tx.attempt.deleteMany({ where: { agentId, task: { runId } } });
      await tx.runEntry.deleteMany({ where: { runId, attemptId: null, task: { agentId } } });
      for (const task of touched) {
        // One that has gone on to another agent only gets a new revision, for those who watch it.
        if (task.agentId !== agentId) putTask(change, task);
        else
          putTask(
            change,
            { ...task, agentId: null },
            redactTask(task.state, everything, everything),
          );
      }
    });
  }
}
