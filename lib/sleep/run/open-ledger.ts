import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { SHOWN_CHANGES } from '@/lib/core/schemas/sleep';
import type { Queries } from '@/lib/db/client';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import type { Draft } from '@/lib/memory/write/drafts';
import { openScreen, type Screen } from '../holds/screen-steps';
import type { Ledger } from '../ledger';
import { stepsOf, type Step } from '../report/steps';
import { writeApplied, writeProposed, type Sheet } from '../report/write-entries';
import type { Turn } from './take-turn';

export function openLedger(ctx: Context, turn: Turn, advance: Ledger['advance']): Ledger {
  const screen = openScreen(turn.sleep.id);
  return {
    ...(turn.sleep.preview ? previewing : storing)(ctx, turn, screen),
    advance,
    async foresee(scope, count) {
      await screen.holds(ctx.db, scope, count);
    },
  };
}

type Keeping = Pick<Ledger, 'pendingIn' | 'commit' | 'previewed'>;

function storing(ctx: Context, turn: Turn, screen: Screen): Keeping {
  const sleepId = turn.sleep.id;
  return {
    pendingIn: () => [],
    async commit(given, planner, section) {
      // With its present revision, the plan need not be made a second time under the lock.
      const scope = await findScopeById(ctx, given.id);
      if (!scope) return undefined;
      const occasion = { cause: 'sleep', group: sleepId } as const;
      const { result } = await commitChanges(ctx, scope, occasion, async (db) => {
        const plan = await planner(db);
        const { passed, held } = await screen.sort(db, scope, stepsOf(plan.drafts, section));
        const drafts = passed.flatMap((step) => step.drafts);
        if (passed.length + held.length === 0 && !plan.alongside) return { ...plan, drafts };
        const alongside = async (tx: Queries): Promise<void> => {
          await turn.confirm(tx);
          const sheet = { ctx, db: tx, sleepId, scope };
          await writeApplied(sheet, passed);
          await writeHeld(sheet, screen, held);
          await plan.alongside?.(tx);
        };
        return { drafts, result: plan.result, alongside };
      });
      return result;
    },
  };
}

async function writeHeld(sheet: Sheet, screen: Screen, steps: Step[]): Promise<void> {
  if (steps.length === 0) return;
  const { ctx, db, sleepId, scope } = sheet;
  const key = { sleepId, scopeId: scope.id };
  const knowledge = await screen.knowledgeOf(db, scope);
  const hold = await db.hold.upsert({
    where: { sleepId_scopeId: key },
    create: { ...key, id: uuid(), knowledge, createdAt: ctx.now() },
    update: {},
  });
  await writeProposed(sheet, steps, 'held', hold.id);
}

function previewing(ctx: Context, turn: Turn, screen: Screen): Keeping {
  const previewed = { totalChanges: 0 };
  const pending = new Map<string, { scopeId: number; draft: Draft }>();
  return {
    previewed,
    pendingIn: (scope) =>
      [...pending.values()].filter(({ scopeId }) => scopeId === scope.id).map(({ draft }) => draft),
    async commit(scope, planner, section) {
      const { drafts, result } = await planner(ctx.db);
      const { passed, held } = await screen.sort(ctx.db, scope, stepsOf(drafts, section));
      for (const step of [...passed, ...held]) {
        const isShown = previewed.totalChanges < SHOWN_CHANGES;
        previewed.totalChanges += step.drafts.length;
        if (!isShown) continue;
        const isHeld = held.includes(step);
        await ctx.db.$transaction(async (tx) => {
          await turn.confirm(tx);
          const sheet = { ctx, db: tx, sleepId: turn.sleep.id, scope };
          await writeProposed(sheet, [step], isHeld ? 'held' : 'proposed');
        });
        if (isHeld) continue;
        for (const draft of step.drafts) pending.set(draft.id, { scopeId: scope.id, draft });
      }
      return result;
    },
  };
}
