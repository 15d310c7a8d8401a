import type { Queries } from './client';

/** Every job and its payload. Payloads hold ids only, since they do not pass the text codec. */
export interface Jobs {
  /** Draw facts from a scope's messages. `retries` counts the runs in a row that failed. */
  extract: { scopeId: number; retries?: number };
  /** Run one sleep. */
  sleep: { sleepId: string };
  /** Rebuild what sleep derived from memories that have since been corrected or deleted. */
  rebuild: { agentId: string };
  /** Give a vector to every passage that lacks one from the current embedder. */
  embed: Record<string, never>;
  /** Weigh an agent's memories against perspectives that they have not met. */
  reweigh: { agentId: string };
  /** Take the built-in orchestrator's next turn in a run. */
  orchestrate: { runId: string };
  /** Take a course's next steps. */
  study: { courseId: string };
  /** Load the demo or clear up after it, whichever was asked for last. */
  demo: Record<string, never>;
  /** Take an import's next steps. */
  import: { importId: string };
  /** Send what is due to a webhook. */
  deliver: { webhookId: string };
  /** Carry out the retention rules, and trim what must not grow for ever. */
  retain: Record<string, never>;
  /** Finish an erasure that is too large for one transaction. */
  erase: { erasureId: string };
  /** Write one backup. */
  backup: { backupId: string };
  /** Seal under the current key whatever is stored otherwise. */
  reseal: Record<string, never>;
}

interface JobOptions {
  /** Jobs in one queue run one at a time, across all workers. */
  queue?: string;
  /** A waiting job with the same key is replaced, not doubled. */
  key?: string;
  delayMs?: number;
}

/** The queue of everything that must not overlap with one of the agent's sleeps. */
export function agentQueue(agentId: string): string {
  return `agent:${agentId}`;
}

/** Inside a transaction, the job exists exactly when the transaction's writes do. */
export async function enqueueJob<Name extends keyof Jobs>(
  db: Queries,
  name: Name,
  payload: Jobs[Name],
  options: JobOptions = {},
): Promise<string> {
  const [job] = await db.$queryRaw<[{ id: string }]>`
    SELECT id::text FROM graphile_worker.add_job(
      ${name}, ${JSON.stringify(payload)}::json,
      queue_name => ${options.queue ?? null}, job_key => ${options.key ?? null},
      run_at => now() + ${options.delayMs ?? 0}::float8 * interval '1 millisecond'
    )`;
  return job.id;
}

/** Both share a queue, so that weighing follows the vectors that it needs. */
const VECTOR_QUEUE = 'vectors';

export function enqueueEmbed(db: Queries): Promise<string> {
  return enqueueJob(db, 'embed', {}, { queue: VECTOR_QUEUE, key: 'embed' });
}

export function enqueueReweigh(db: Queries, agentId: string, delayMs = 0): Promise<string> {
  const options = { queue: VECTOR_QUEUE, key: `reweigh:${agentId}`, delayMs };
  return enqueueJob(db, 'reweigh', { agentId }, options);
}

export function enqueueRebuild(db: Queries, agentId: string): Promise<string> {
  const options = { queue: agentQueue(agentId), key: `rebuild:${agentId}` };
  return enqueueJob(db, 'rebuild', { agentId }, options);
}

export function enqueueDemo(db: Queries): Promise<string> {
  return enqueueJob(db, 'demo', {}, { queue: 'demo' });
}

/** A later run of the extraction job. Each reason has a job of its own, so none puts off another. */
interface LaterExtraction {
  reason: 'retry' | 'budget' | 'awaited' | 'history';
  delayMs: number;
  retries?: number;
}

/** In the agent's queue, since a sleep extracts too, and a model must not be paid twice. */
export function enqueueExtract(
  db: Queries,
  scope: { id: number; agent: { id: string } },
  later?: LaterExtraction,
): Promise<string> {
  return enqueueJob(
    db,
    'extract',
    { scopeId: scope.id, retries: later?.retries },
    {
      queue: agentQueue(scope.agent.id),
      key: `extract:${scope.id}:${later?.reason ?? 'now'}`,
      delayMs: later?.delayMs,
    },
  );
}
