import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import type { Queries } from '@/lib/db/client';
import { enqueueJob } from '@/lib/db/jobs';
import type { StoredRun } from '../stored';

/** Fewer than a worker has slots, so that runs never hold up extraction and sleeps. */
const QUEUES = 2;

/** Has the built-in orchestrator look at its run. A run keeps to one queue, so turns never overlap. */
export async function queueTurn(db: Queries, { id, state }: StoredRun): Promise<void> {
  if (!state.orchestrator) return;
  await enqueueJob(
    db,
    'orchestrate',
    { runId: id },
    {
      queue: `orchestrate:${Number.parseInt(id.slice(-2), 16) % QUEUES}`,
      key: `orchestrate:${id}`,
      delayMs: state.orchestrator.rehearsal ? ORCHESTRATOR_RULES.rehearsalStepMs : 0,
    },
  );
}
