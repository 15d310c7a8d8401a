import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { wasUndone } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { Stored } from '@/lib/memory/stored';
import type { KnownProcedure } from '@/lib/reasoning/consolidation';
import { findByThemes, standingOf, withPending, type Wanted } from '../learn/knowledge';
import { boundedSteps, TITLE_CHARS } from './steps';

/** One that exists only in a preview has its state alone. */
export type Procedure = Stored<MemoryState> & {
  scopeId?: number;
  successes?: number;
  failures?: number;
};

/** The procedures of these scopes that have one of the ids or themes. */
export async function readProcedures(
  ctx: Context,
  db: Queries,
  scopes: readonly Scope[],
  { ids, themes, pending }: Wanted,
): Promise<Procedure[]> {
  const themed = await findByThemes(ctx, db, scopes, ['procedure'], themes);
  const stored = await loadMemories(ctx, db, scopes, [...new Set([...ids, ...themed])]);
  return withPending(stored, pending, 'memory').filter(
    ({ state }) => state.kind === 'procedure' && !wasUndone(state),
  );
}

export function toKnownProcedures(procedures: readonly Procedure[]): KnownProcedure[] {
  return procedures
    .filter(({ state }) => state.status !== 'superseded')
    .map(({ id, state, successes = 0, failures = 0 }) => ({
      id,
      standing: standingOf(state),
      title: shorten(state.content, TITLE_CHARS),
      trigger: shorten(state.trigger ?? '', TITLE_CHARS),
      steps: boundedSteps(state.steps ?? []),
      successes,
      failures,
    }));
}
