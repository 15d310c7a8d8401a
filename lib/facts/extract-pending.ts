import type { Context, ReasoningContext } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { DormouseError } from '@/lib/core/errors';
import { isOutage } from '@/lib/db/failures';
import { log } from '@/lib/system/log';
import type { Extraction } from '@/lib/db/generated/client';
import { enqueueExtract, type Jobs } from '@/lib/db/jobs';
import { AWAITED_MS } from '@/lib/memory/add-messages';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { excerptsOf, extractFacts } from './extract-facts';

const BATCH_MESSAGES = 200;
const BATCH_BYTES = 4_000_000;

/** Failed messages are tried again after each of these waits. Then it takes a person. */
const RETRY_DELAYS_MS = [10_000, 60_000, 300_000, 1_800_000];
/** Each retry cuts the excerpts to this share, so that one bad message ends up alone. */
const RETRY_SHARE = 1 / 3;
/** This many failures in one run are an outage, and not a bad message. */
const FAILURES_PER_RETRY = 3;

/** One batch, and a job for the rest, so that a long history does not hold up other users. */
export async function runExtraction(
  ctx: Context,
  { scopeId, retries = 0 }: Jobs['extract'],
  signal: AbortSignal,
): Promise<void> {
  const scope = await findScopeById(ctx, scopeId);
  if (!scope) return;
  await ctx.db.memory.updateMany({
    where: {
      scopeId,
      extraction: 'awaited',
      updatedAt: { lte: new Date(ctx.now().getTime() - AWAITED_MS) },
    },
    data: { extraction: 'pending' },
  });
  const finished = await extractBatch(ctx, scope, retries, signal);
  if (!finished) return;
  // Once new messages go through again, an outage is over, and those that it failed start afresh.
  const next = {
    reason: 'retry',
    delayMs: 0,
    retries: finished === 'pending' ? 1 : retries,
  } as const;
  await enqueueExtract(ctx.db, scope, retries ? next : undefined);
}

/** For a sleep, which should see the facts. What fails or is over budget is left to the job. */
export async function extractPending(
  ctx: Context,
  scope: Scope,
  signal: AbortSignal,
): Promise<void> {
  while (await extractBatch(ctx, scope, 0, signal)) signal.throwIfAborted();
}

/** The kind of messages that it got through; null when there were none, or a later job sees to them. */
async function extractBatch(
  base: Context,
  scope: Scope,
  retries: number,
  signal: AbortSignal,
): Promise<'pending' | 'failed' | null> {
  const pending = await readBatch(base, scope, 'pending');
  const isRetry = pending.length === 0 && retries > 0 && retries <= RETRY_DELAYS_MS.length;
  const episodes = isRetry ? await readBatch(base, scope, 'failed') : pending;
  if (episodes.length === 0) return null;
  const ctx = { ...base, reasoner: await chooseReasoner(base, { agent: scope.agent.id }) };
  const { messages, chars } = ctx.reasoner.excerptLimits;
  const limits = {
    chars,
    messages: Math.ceil(messages * RETRY_SHARE ** (isRetry ? retries - 1 : 0)),
  };
  let failures = 0;
  for (const excerpt of excerptsOf(episodes, limits)) {
    try {
      await extractFacts(ctx, scope.id, excerpt, { signal });
    } catch (error) {
      if (signal.aborted || isOutage(error)) throw error;
      if (error instanceof BudgetSpent)
        return leaveForLater(ctx, scope, error, retries).then(() => null);
      if (++failures === 1) await leaveForLater(ctx, scope, error, retries);
      if (!isRetry || failures === FAILURES_PER_RETRY) break;
    }
  }
  if (failures > 0) return null;
  return isRetry ? 'failed' : 'pending';
}

/** Queues the run that takes up the work after `error`. Returns the job, and the cause for a caller. */
export async function leaveForLater(
  ctx: ReasoningContext,
  scope: Scope,
  error: unknown,
  retries = 0,
): Promise<{ job: string; cause: string }> {
  const later =
    error instanceof BudgetSpent
      ? ({
          reason: 'budget',
          delayMs: error.renewsAt.getTime() - ctx.now().getTime(),
          retries,
        } as const)
      : ({
          reason: 'retry',
          delayMs: RETRY_DELAYS_MS[Math.min(retries, RETRY_DELAYS_MS.length - 1)]!,
          retries: retries + 1,
        } as const);
  const job = await enqueueExtract(ctx.db, scope, later);
  if (error instanceof DormouseError) return { job, cause: error.message };
  log.error({ err: error }, 'Drawing facts failed');
  return { job, cause: "Something went wrong inside Dormouse. The server's log has the cause." };
}

export async function readBatch(
  ctx: Context,
  scope: Scope,
  state: Extraction,
): Promise<StoredMemory[]> {
  const waiting = await ctx.db.$queryRaw<{ id: string; bytes: number }[]>`
    SELECT id, octet_length(body) AS bytes FROM "Memory"
    WHERE extraction = ${state}::"Extraction" AND "scopeId" = ${scope.id}
    ORDER BY at, id LIMIT ${BATCH_MESSAGES}`;
  const [batch = []] = chunksOf(waiting, BATCH_MESSAGES, BATCH_BYTES, ({ bytes }) => bytes);
  return loadMemories(
    ctx,
    ctx.db,
    [scope],
    batch.map(({ id }) => id),
  );
}
