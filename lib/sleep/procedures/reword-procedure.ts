import type { Context } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { addressOf, type Scope } from '@/lib/agents/scope';
import type { StateFields } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { ERASED } from '@/lib/core/text/secret';
import { themeOfProcedure, themeOfTrigger } from '@/lib/core/theme';
import { toChange } from '@/lib/memory/change-log';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { MIN_STEPS, type Method } from '@/lib/reasoning/consolidation';
import { retired, revived, type Remains } from '../learn/rebuild/remains';
import { SUPPORTING } from '../reading';
import { proposeFromTasks } from './propose-from-tasks';
import { cautionsFrom, fieldsOfMethod, isCaution, withCautions } from './steps';

/** A procedure from what is left of its sources. Of one that a caller wrote, only the cautions. */
export async function rewordProcedure(
  ctx: Context,
  scope: Scope,
  { id, state }: StoredMemory,
  remains: Remains,
): Promise<StateFields> {
  const { remaining, listed: sources, isTainted } = remains;
  const steps = state.steps ?? [];
  if (state.corrected) {
    return { sources, steps: steps.filter((step) => !isCaution(step) || !isTainted(step)) };
  }
  const cautions = cautionsFrom(remaining);
  const first = await readFirstSteps(ctx, id);
  if (!state.reasoner) {
    const own = steps.filter((step) => !isCaution(step) || first.includes(step));
    return { sources, steps: withCautions(own, cautions) };
  }
  const found = await findMethod(ctx, scope, state, remains);
  const method = found ?? trimMethod(state, remains);
  if (!method) {
    const isErased = sources.length < state.sources.length || state.theme?.includes(ERASED);
    return { ...retired(state), sources, trigger: null, steps: [], ...(isErased && { theme: id }) };
  }
  const fields = fieldsOfMethod(method);
  const original = steps.filter((step) => isCaution(step) && first.includes(step));
  const kept = found ? [] : original.filter((step) => !isTainted(step));
  return {
    ...fields,
    ...revived(state),
    sources,
    steps: withCautions(fields.steps, [...kept, ...cautions]),
    theme: themeOfTrigger(method.trigger),
    reasoner: found ? 'local' : state.reasoner,
  };
}

/** The cautions among these came with the procedure, so no failure among its sources restores them. */
async function readFirstSteps(ctx: Context, entityId: string): Promise<string[]> {
  const row = await ctx.db.change.findFirst({ where: { entityId, version: 1 } });
  const change = row && toChange(ctx.codec, row);
  return change?.entity === 'memory' ? (change.after.steps ?? []) : [];
}

/** The latest that a source spells out for the same situation, or the only one that any does. */
async function findMethod(
  ctx: Context,
  scope: Scope,
  state: MemoryState,
  { remaining }: Remains,
): Promise<Method | undefined> {
  const { methodsIn } = await import('@/lib/reasoning/local/learn/how-to');
  const methods: Method[] = [];
  const visible = await findRecallScopes(ctx, addressOf(scope));
  for (const id of state.sources.filter((source) => !remaining.some((r) => r.id === source))) {
    const [shared] = await loadMemories(ctx, ctx.db, visible, [id]);
    if (shared?.kind !== 'procedure' || !SUPPORTING.includes(shared.status)) continue;
    const { content, trigger, steps = [] } = shared.state;
    methods.push({ title: content, trigger: trigger ?? content, steps });
  }
  for (const [i, source] of remaining.entries()) {
    const told = source.outcome ? [] : methodsIn(source, remaining[i - 1]);
    methods.push(...told, ...(await proposeFromTasks([source])));
  }
  const theme = state.theme ?? themeOfProcedure(state);
  const same = methods.findLast(({ trigger }) => themeOfTrigger(trigger) === theme);
  return same ?? (methods.length === 1 ? methods[0] : undefined);
}

/** Rules cannot read all that a model can, so its procedure keeps the steps that are still told. */
function trimMethod(state: MemoryState, { remaining, isTainted }: Remains): Method | undefined {
  const { content: title, trigger, reasoner } = state;
  const steps = (state.steps ?? []).filter((step) => !isCaution(step) && !isTainted(step));
  const isTold = remaining.some(({ outcome }) => outcome !== 'failure');
  if (reasoner !== 'model' || !isTold || !trigger || steps.length < MIN_STEPS) return undefined;
  return isTainted(title) || isTainted(trigger) ? undefined : { title, trigger, steps };
}
