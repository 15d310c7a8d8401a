import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { SHOWN_CHANGES } from '@/lib/core/schemas/sleep';
import { toChange, toChangeRow } from '@/lib/memory/change-log';
import { commitChanges, type Occasion, type Planner } from '@/lib/memory/write/commit-changes';
import type { Draft } from '@/lib/memory/write/drafts';
import { abridge } from './get-sleeps';
import type { Previewed } from './stored-sleep';

/** Where a sleep's changes go: into memory, or for a preview into a list. */
export interface Ledger {
  /** Changes that later plans must take as made, though they are not stored. */
  pendingIn(scope: Scope): Draft[];
  commit<Result>(scope: Scope, planner: Planner<Result>): Promise<Result | undefined>;
  /** This many more new memories have been read. It moves the sleep's progress. */
  advance(count: number): void;
  /** Absent when changes are stored. */
  readonly previewed?: Previewed;
}

export function storingLedger(
  ctx: Context,
  occasion: Occasion,
  advance: Ledger['advance'] = () => undefined,
): Ledger {
  return {
    advance,
    pendingIn: () => [],
    async commit(scope, planner) {
      // With its present revision, the plan need not be made a second time under the lock.
      const present = await findScopeById(ctx, scope.id);
      return present ? (await commitChanges(ctx, present, occasion, planner)).result : undefined;
    },
  };
}

export function previewLedger(
  ctx: Context,
  group: string,
  advance: Ledger['advance'] = () => undefined,
): Ledger {
  const previewed: Previewed = { changes: [], totalChanges: 0 };
  const pending = new Map<string, { scopeId: number; draft: Draft }>();
  return {
    previewed,
    advance,
    pendingIn: (scope) =>
      [...pending.values()].filter(({ scopeId }) => scopeId === scope.id).map(({ draft }) => draft),
    async commit(scope, planner) {
      const { drafts, result } = await planner(ctx.db);
      const write = { ctx, tx: ctx.db, scope, cause: 'sleep', group, at: ctx.now() } as const;
      for (const draft of drafts) {
        if (isDeepStrictEqual(draft.before?.state, draft.after)) continue;
        if (++previewed.totalChanges > SHOWN_CHANGES) continue;
        pending.set(draft.id, { scopeId: scope.id, draft });
        previewed.changes.push(abridge(toChange(ctx.codec, toChangeRow(write, draft))));
      }
      return result;
    },
  };
}
