import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { readAgent } from '@/lib/agents/stored-agent';
import type { Phase } from '@/lib/core/schemas/sleep';
import { extractPending } from '@/lib/facts/extract-pending';
import { fillVectors } from '@/lib/memory/vectors/fill-vectors';
import { arrangeTiers } from '@/lib/recall/tiers/arrange-tiers';
import { fade } from '../fade/fade';
import { learn } from '../learn/learn';
import type { Report } from '../stored-sleep';
import { tidy } from '../tidy/tidy';
import { passOverUnlearned, unlearnedIn } from '../unlearned';
import { findDueScopes, settleScope } from './marks';
import { openLedger } from './open-ledger';
import { openRounds } from './rounds';
import type { Turn } from './take-turn';

/** A whole store can be waiting for vectors. The worker's own job finishes what is left. */
const FILL_VECTORS_MS = 10_000;

/** Takes the scopes that have anything new through the four phases, and fills in `report`. */
export async function runPhases(ctx: ReasoningContext, turn: Turn, report: Report): Promise<void> {
  const { sleep, signal } = turn;
  const { tally } = report;
  const agent = await ctx.db.agent.findUnique({ where: { id: sleep.agentId } });
  const scopeIds = agent ? await findDueScopes(ctx, readAgent(ctx.codec, agent)) : [];
  if (scopeIds.length === 0) return;
  const rounds = openRounds(ctx, scopeIds, report, signal);
  const ledger = openLedger(ctx, turn, (count) => {
    tally.read += count;
    turn.advance(count);
  });
  const begun = new Map<number, Scope>();

  async function timed(phase: Phase, total: number, work: () => Promise<void>): Promise<void> {
    const startedMs = ctx.now().getTime();
    await turn.enter(phase, total);
    await work();
    report.phaseMs[phase] = ctx.now().getTime() - startedMs;
  }

  await timed('learn', 0, async () => {
    await passOverUnlearned(ctx.db);
    if (!sleep.preview) await rounds.reason((scope) => extractPending(ctx, scope, signal));
    await turn.enter('learn', await ctx.db.memory.count({ where: unlearnedIn(scopeIds) }));
    await rounds.reason(async (scope) => {
      begun.set(scope.id, scope);
      if (scope.learning) await learn(ctx, scope, ledger, signal);
    });
  });

  await timed('tidy', scopeIds.length, async () => {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(FILL_VECTORS_MS)]);
    if (!sleep.preview) await fillVectors(ctx, patience);
    await rounds.reason(async (scope) => {
      if (scope.learning)
        tally.doubts += await tidy({ ctx, scope, ledger, signal, sleepId: sleep.id });
      turn.advance(1);
    });
  });

  await timed('fade', scopeIds.length, () =>
    rounds.keep(async (scope) => {
      await fade(ctx, scope, ledger, signal);
      turn.advance(1);
    }),
  );

  report.previewedChanges = ledger.previewed?.totalChanges;
  if (sleep.preview) return;
  await timed('arrange', scopeIds.length, () =>
    rounds.keep(async (scope) => {
      const { promoted, demoted } = await arrangeTiers(ctx, scope, signal);
      tally.promoted += promoted;
      tally.demoted += demoted;
      const found = begun.get(scope.id);
      if (found && !rounds.isUnfinished(scope)) await settleScope(ctx, sleep.id, found);
      turn.advance(1);
    }),
  );
}
