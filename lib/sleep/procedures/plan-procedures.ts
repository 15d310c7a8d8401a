import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { newState, type StateFields } from '@/lib/core/memory-state';
import { isOpenToSleep, themeOfProcedure, themeOfTrigger } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { readErasedThemes } from '@/lib/memory/tombstones';
import type { MemoryDraft } from '@/lib/memory/write/drafts';
import { MIN_STEPS, type Evidence, type ProcedureProposal } from '@/lib/reasoning/consolidation';
import type { Lesson } from '../learn/lesson';
import { SUPPORTING, type Reading } from '../reading';
import { readProcedures, type Procedure } from './known-procedures';
import { cautionsFrom, fieldsOfMethod, isCaution, lessonsOf, withCautions } from './steps';
import { openWorkbench, type Workbench } from './workbench';

/** Forms and revises procedures: as the reasoner proposes, from tasks, and after failures. */
export async function planProcedures(
  ctx: ReasoningContext,
  db: Queries,
  scope: Scope,
  lesson: Lesson,
  outdated: ReadonlySet<string>,
): Promise<MemoryDraft[]> {
  const { proposals, fromTasks, read, citable, shownProcedures, pending } = lesson;
  const usable = (id: string): boolean => citable.has(id) && !outdated.has(id);
  const fresh = lesson.fresh.filter(({ id }) => usable(id));
  const all = [...proposals.procedures, ...fromTasks];
  const reports = fresh.filter(({ outcome }) => outcome);
  if (all.length === 0 && reports.length === 0) return [];
  const ids = [
    ...shownProcedures.map(({ id }) => id),
    ...reports.flatMap(({ sources }) => sources),
  ];
  const named = await readProcedures(ctx, db, lesson.visible, { ids, themes: [], pending });
  const themes = [
    ...all.map(({ trigger }) => themeOfTrigger(trigger)),
    ...named.map(({ state }) => themeOfProcedure(state)),
  ];
  const themed = await readProcedures(ctx, db, [scope], { ids: [], themes, pending });
  const erased = await readErasedThemes(ctx, db, scope, ['procedure'], themes);
  const bench = openWorkbench(scope, [...named, ...themed], erased);
  for (const proposal of all) {
    const cited = [...new Set(proposal.sources)].flatMap((id) => read.get(id) ?? []);
    const seen = shownProcedures.find(({ id }) => id === proposal.id);
    if (seen && seen.version !== bench.byId(seen.id)?.version) continue;
    if (!cited.every(({ id }) => usable(id)) || !cited.some((each) => fresh.includes(each)))
      continue;
    const isTask = fromTasks.includes(proposal);
    if (isTask && cited.some(({ id }) => bench.cites(id))) continue;
    adopt(bench, proposal, cited, isTask ? 'local' : ctx.reasoner.kind);
  }
  for (const failure of reports.filter(({ outcome }) => outcome === 'failure')) {
    const used = failure.sources.flatMap((id) => bench.byId(id) ?? []);
    const evidence = [failure, ...lessonsOf(failure, fresh)];
    for (const procedure of used) {
      const own = bench.isShared(procedure) ? versionFor(bench, procedure, failure.at) : procedure;
      if (own) revise(bench, own, evidence);
    }
  }
  return bench.drafts();
}

function adopt(
  bench: Workbench,
  proposal: ProcedureProposal,
  cited: readonly Reading[],
  reasoner: 'local' | 'model',
): void {
  const fields = fieldsOfMethod(proposal);
  if (!fields.trigger || fields.steps.length < MIN_STEPS) return;
  const theme = themeOfTrigger(proposal.trigger);
  const known = bench.byId(proposal.id) ?? bench.byTheme(theme);
  const done = cited.filter(({ task, outcome }) => task && outcome === 'success');
  // A task that used a procedure is on that one's record already, and teaches no second one.
  const untried = done.filter(({ sources }) => !sources.some((id) => bench.byId(id)));
  const sources = cited.map(({ id }) => id);
  if (!known) {
    if (untried.length < done.length || bench.isErased(theme)) return;
    const at = cited.at(-1)?.at;
    const state = newState(
      'procedure',
      { content: '', ...fields, theme, reasoner, sources, at },
      new Date(0),
    );
    const reason =
      done.length > 0 ? 'A task went well this way.' : 'A memory spells out its steps.';
    return bench.add(state, reason, { successes: untried.length });
  }
  if (known.state.status === 'trashed') return;
  const record = { successes: (known.successes ?? 0) + untried.length };
  if (!isOpenToSleep(known.state)) {
    if (untried.length > 0) bench.change(known, {}, sources, 'A task went well again.', record);
    return;
  }
  // A reasoner that saw the cautions has worked them in; any other wording must keep them.
  const cautions = proposal.id === known.id ? [] : (known.state.steps ?? []).filter(isCaution);
  const revised: StateFields = {
    ...fields,
    steps: withCautions(fields.steps, cautions),
    reasoner,
    status: 'active',
  };
  const reason = cited.some(({ outcome }) => outcome === 'failure')
    ? 'It was revised after a failure.'
    : 'A newer memory says how it is done.';
  bench.change(known, revised, sources, reason, record);
}

function isRevisable({ state }: Procedure): boolean {
  return !state.corrected && SUPPORTING.includes(state.status);
}

function revise(bench: Workbench, procedure: Procedure, evidence: readonly Evidence[]): void {
  const sources = evidence.map(({ id }) => id);
  if (!isRevisable(procedure) || sources.some((id) => procedure.state.sources.includes(id))) return;
  const steps = withCautions(procedure.state.steps ?? [], cautionsFrom(evidence));
  bench.change(procedure, { steps }, sources, 'It was revised after a failure.');
}

/** A user's words must not enter a procedure that all users share, so that user gets a version of it. */
function versionFor(bench: Workbench, shared: Procedure, at: string): Procedure | undefined {
  const { content, trigger, steps } = shared.state;
  const theme = themeOfProcedure(shared.state);
  if (isRevisable(shared) && !bench.byTheme(theme) && !bench.isErased(theme)) {
    const fields = { content, trigger, steps, theme, at, sources: [shared.id] };
    const state = newState('procedure', { ...fields, reasoner: 'local' }, new Date(0));
    bench.add(state, "It failed for this user, so it is revised apart from the agent's own.", {
      failures: 1,
    });
  }
  return bench.byTheme(theme);
}
