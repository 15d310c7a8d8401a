import { LRUCache } from 'lru-cache';
import { v7 as uuid } from 'uuid';
import type { Context, Services } from '@/lib/access/context';
import { OWN, scopesOf } from '@/lib/agents/scope';
import { log as serverLog } from '@/lib/system/log';
import { perDatabase } from '@/lib/db/per-database';
import type { Asking } from './find-relevant';
import type { PendingRecall } from './log/record';
import { pruneRecalls, writeRecalls } from './log/write-recalls';
import type { RecallRun } from './run-recall';

/** Writing holds up the next recall, so it waits for a lull, or for a full batch or a late one. */
const LULL_MS = 50;
const BATCH_RECALLS = 100;
const LONGEST_WAIT_MS = 500;
/** A process prunes an agent's recalls with its first, and again after this many. */
const PRUNE_EVERY = 500;

interface Log {
  pending: PendingRecall[];
  timer?: NodeJS.Timeout;
  /** The last flush. It never rejects. */
  writing: Promise<void>;
  untilPruning: LRUCache<string, number>;
}

const logOf = perDatabase((): Log => ({
  pending: [],
  writing: Promise.resolve(),
  untilPruning: new LRUCache({ max: 10_000 }),
}));

/** Returns the recall's id at once. Recalls are written in batches, a moment later. */
export function recordRecall(ctx: Context, asking: Asking, run: RecallRun): string {
  const { skip, withoutSubscriptions, ...request } = asking;
  const { found, chosen, block, returned, timings } = run;
  const { agent, user } = found.address;
  const scopeIds = scopesOf(agent, found.scopes).map((scope) => scope.id);
  const id = uuid();
  const log = logOf(ctx);
  log.pending.push({
    id,
    agentId: agent,
    userId: user ?? OWN,
    at: ctx.now(),
    scopeIds,
    candidateIds: returned
      .map(({ entry }) => entry.id)
      .filter((each) => scopeIds.includes(chosen.rows.get(each)!.scopeId)),
    body: {
      caller: ctx.caller.name,
      request: { ...request, query: found.asked.text, user: user ?? undefined },
      weights: chosen.weights,
      results: returned.map(({ entry, score, parts }) => ({
        id: entry.id,
        version: chosen.rows.get(entry.id)!.version,
        score,
        parts,
      })),
      workingIds: block.workingIds,
      path: found.path,
      timings,
    },
  });
  const waitedMs = ctx.now().getTime() - log.pending[0]!.at.getTime();
  const isDue = log.pending.length >= BATCH_RECALLS || waitedMs >= LONGEST_WAIT_MS;
  clearTimeout(log.timer);
  if (isDue) void flushRecalls(ctx);
  else log.timer = setTimeout(() => void flushRecalls(ctx), LULL_MS);
  return id;
}

/** Resolves when every recall that this process has answered is written. */
export function flushRecalls(services: Services): Promise<void> {
  const log = logOf(services);
  clearTimeout(log.timer);
  log.writing = log.writing.then(async () => {
    const batch = log.pending.splice(0);
    if (batch.length === 0) return;
    try {
      await writeRecalls(services, batch);
      for (const { agentId } of batch) await pruneWhenDue(services, log, agentId);
    } catch (error) {
      serverLog.error({ err: error, recalls: batch.length }, 'Recalls could not be recorded');
    }
  });
  return log.writing;
}

async function pruneWhenDue(services: Services, log: Log, agentId: string): Promise<void> {
  const left = log.untilPruning.get(agentId) ?? 0;
  log.untilPruning.set(agentId, left === 0 ? PRUNE_EVERY : left - 1);
  if (left === 0) await pruneRecalls(services, agentId);
}
