import type { Context, ReasoningContext } from '@/lib/access/context';
import { findBrowsingScopes, findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { describeFailure, isDatabaseDown } from '@/lib/db/failures';
import type { Sleep as SleepRow } from '@/lib/db/generated/client';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { arrangeTiers } from '@/lib/recall/tiers/arrange-tiers';
import { fade } from './fade';
import { learn } from './learn/learn';
import { previewLedger, storingLedger, type Ledger } from './ledger';
import { enqueueSleepJob } from './queue-sleep';
import { UNFINISHED, type Report } from './stored-sleep';

export const MAX_ATTEMPTS = 3;

/** One user's trouble must not keep the others from sleep, but an outage would fail them all. */
const MAX_FAILED_SCOPES = 3;

/** How many records to keep of an agent's sleeps that changed nothing. */
export const IDLE_RECORDS = 20;

type Phase = (
  ctx: ReasoningContext,
  scope: Scope,
  ledger: Ledger,
  signal: AbortSignal,
) => Promise<unknown>;

const PHASES: [NonNullable<SleepSummary['phase']>, Phase][] = [
  ['learn', learn],
  ['fade', fade],
  ['arrange', async (ctx, scope, ledger) => ledger.previewed ?? arrangeTiers(ctx, scope)],
];

/**
 * Runs a queued sleep, or one whose worker died. Memories themselves record what is left to do, so
 * resuming is starting again.
 */
export async function runSleep(base: Context, id: string, signal: AbortSignal): Promise<void> {
  const found = await base.db.sleep.findUnique({ where: { id } });
  if (!found) return;
  const reasoner = await chooseReasoner(base, { agent: found.agentId, occasion: id });
  const ctx = { ...base, reasoner };
  const [sleep] = await ctx.db.sleep.updateManyAndReturn({
    where: { id, status: { in: UNFINISHED } },
    data: { status: 'running', attempts: { increment: 1 }, body: sealReport(ctx) },
  });
  if (!sleep) return;
  if (sleep.attempts > MAX_ATTEMPTS) {
    return finish(ctx, sleep, {
      error: `It was cut short ${MAX_ATTEMPTS} times, and has given up.`,
    });
  }
  const ledger = sleep.preview
    ? previewLedger(ctx, id)
    : storingLedger(ctx, { cause: 'sleep', group: id });
  const errors: string[] = [];
  for (const scope of (await findBrowsingScopes(ctx, sleep.agentId)).scopes) {
    try {
      await sleepInScope(ctx, sleep, scope.id, ledger, signal);
    } catch (error) {
      if (signal.aborted) return requeue(ctx, sleep);
      if (isDatabaseDown(error) && !(error instanceof DormouseError)) throw error;
      if (errors.push(explain(error)) === MAX_FAILED_SCOPES) break;
    }
  }
  await finish(ctx, sleep, { error: errors[0] ?? null, previewed: ledger.previewed });
}

async function sleepInScope(
  ctx: ReasoningContext,
  { id }: SleepRow,
  scopeId: number,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<void> {
  for (const [phase, run] of PHASES) {
    signal.throwIfAborted();
    const scope = await findScopeById(ctx, scopeId);
    if (!scope) return;
    await ctx.db.sleep.updateMany({ where: { id }, data: { phase } });
    await run(ctx, scope, ledger, signal);
  }
}

function explain(error: unknown): string {
  if (error instanceof DormouseError) return error.message;
  console.error(`A sleep failed: ${describeFailure(error)}`);
  return "Something went wrong inside Dormouse. The worker's log has the cause.";
}

function sealReport(ctx: ReasoningContext, parts: Partial<Report> = {}): string {
  const report: Report = { reasoner: ctx.reasoner.kind, error: null, ...parts };
  return ctx.codec.seal(report);
}

/** An orderly stop does not count as an attempt. */
async function requeue(ctx: ReasoningContext, sleep: SleepRow): Promise<void> {
  await ctx.db.$transaction(async (tx) => {
    const data = { status: 'queued', phase: null, attempts: { decrement: 1 } };
    await tx.sleep.updateMany({ where: { id: sleep.id, status: 'running' }, data });
    await enqueueSleepJob(tx, sleep);
  });
}

async function finish(
  ctx: ReasoningContext,
  { id, agentId }: SleepRow,
  outcome: Pick<Report, 'error' | 'previewed'>,
): Promise<void> {
  const status = outcome.error === null ? 'done' : 'failed';
  await ctx.db.$transaction([
    ctx.db.sleep.updateMany({
      where: { id },
      data: { status, phase: null, finishedAt: ctx.now(), body: sealReport(ctx, outcome) },
    }),
    ctx.db.$executeRaw`
      DELETE FROM "Sleep" WHERE id IN (
        SELECT id FROM "Sleep" s WHERE "agentId" = ${agentId} AND "finishedAt" IS NOT NULL
          AND (SELECT 1 FROM "Change" WHERE "groupId" = s.id LIMIT 1) IS NULL
        ORDER BY "finishedAt" DESC, id DESC OFFSET ${IDLE_RECORDS}
      )`,
  ]);
}
