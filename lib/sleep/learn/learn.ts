import type { ReasoningContext } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { onlyAsks } from '@/lib/core/chat/asking';
import { chunksOf } from '@/lib/core/chunks';
import { SHOWN_CHANGES } from '@/lib/core/schemas/sleep';
import type { Batch, Proposals } from '@/lib/reasoning/consolidation';
import { EXCERPT_CHARS } from '@/lib/reasoning/excerpt';
import type { Ledger } from '../ledger';
import { readProcedures, toKnownProcedures } from '../procedures/known-procedures';
import { proposeFromTasks } from '../procedures/propose-from-tasks';
import { NOTE_CHARS, readEvidence, readSources, type Reading, type Sized } from '../reading';
import { readKnowledge, toKnownConcepts } from './knowledge';
import { keepLatest, openAllowance, readEarlier } from './latest';
import { findNearest, readRelatedFacts } from './nearest';
import { planLearning, type Learned } from './plan-learning';

const NOTHING: Proposals = { concepts: [], procedures: [], relations: [], retirements: [] };

/** Takes the scope's unlearned episodes, facts and notes through the reasoner, a batch at a time. */
export async function learn(
  ctx: ReasoningContext,
  scope: Scope,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<void> {
  const unlearned = await ctx.db.$queryRaw<(Sized & { kind: string })[]>`
    SELECT id, kind, octet_length(body) AS bytes FROM "Memory"
    WHERE "scopeId" = ${scope.id} AND kind IN ('episode', 'fact', 'note') AND status = 'active'
      AND NOT learned
    ORDER BY at, id`;
  if (unlearned.length === 0) return;
  const { limits } = ctx.reasoner;
  const batches = chunksOf(unlearned, limits.fresh, limits.freshChars, ({ kind, bytes }) =>
    Math.min(bytes, kind === 'note' ? NOTE_CHARS : EXCERPT_CHARS),
  );
  let earlier = await readEarlier(ctx, scope);
  const allowance = await openAllowance(ctx, scope, unlearned.length);

  for (const rows of batches) {
    signal.throwIfAborted();
    if ((ledger.previewed?.totalChanges ?? 0) >= SHOWN_CHANGES) return;
    const fresh = await readEvidence(ctx, scope, rows, { withVectors: true });
    allowance.count(fresh, 0);
    const room = allowance.room();
    const learned = await learnBatch(ctx, scope, ledger, { fresh, earlier, room }, signal);
    allowance.count([], learned.created);
    earlier = keepLatest([...earlier, ...fresh].filter(({ id }) => !learned.outdated.has(id)));
    ledger.advance(rows.length);
  }
}

async function learnBatch(
  ctx: ReasoningContext,
  scope: Scope,
  ledger: Ledger,
  { fresh, earlier, room }: { fresh: Reading[]; earlier: Reading[]; room: number },
  signal: AbortSignal,
): Promise<Learned> {
  const { limits } = ctx.reasoner;
  const pending = ledger.pendingIn(scope);
  const ids = await findNearest(ctx, scope, ['concept', 'schema'], fresh, limits.concepts);
  const shown = await readKnowledge(ctx, ctx.db, scope, { ids, themes: [], pending });
  const used = fresh.flatMap(({ outcome, sources }) => (outcome ? sources : []));
  const near = await findNearest(ctx, scope, ['procedure'], fresh, limits.procedures);
  const wanted = { ids: [...used, ...near], themes: [], pending };
  const shownProcedures = await readProcedures(ctx, ctx.db, [scope], wanted);
  const related = await readRelatedFacts(ctx, scope, fresh);
  const read = new Map([...related, ...earlier, ...fresh].map((each) => [each.id, each]));
  const readAll = async (sources: readonly string[]): Promise<Reading[]> => {
    const missing = sources.filter((id) => !read.has(id));
    for (const reading of missing.length > 0 ? await readSources(ctx, scope, missing) : []) {
      read.set(reading.id, reading);
    }
    return sources.flatMap((id) => read.get(id) ?? []).filter(({ isCurrent }) => isCurrent);
  };
  const batch: Batch = {
    fresh: fresh.filter(isExperience),
    earlier: earlier.filter(isExperience),
    related: await readAll(related.map(({ id }) => id)),
    concepts: toKnownConcepts(shown),
    procedures: toKnownProcedures(shownProcedures).slice(0, 2 * limits.procedures),
    topics: shown.topics.map(({ state }) => state.name),
    room,
    sourcesOf: ({ sources }) => readAll(sources),
  };
  const proposals =
    batch.fresh.length > 0 ? await ctx.reasoner.consolidate(batch, signal) : NOTHING;
  const citable = new Set([...batch.fresh, ...batch.earlier, ...related].map(({ id }) => id));
  for (const { id, state } of shown.concepts) {
    if (proposals.concepts.some((proposal) => proposal.id === id)) await readAll(state.sources);
  }
  const visible = used.length > 0 ? await findRecallScopes(ctx, addressOf(scope)) : [scope];
  const fromTasks = await proposeFromTasks(batch.fresh);
  const context = { read, citable, shown, shownProcedures, visible, pending, room };
  const lesson = { proposals, fromTasks, fresh, ...context };
  const result = await ledger.commit(scope, (db) => planLearning(ctx, db, scope, lesson));
  return result ?? { created: 0, outdated: new Set() };
}

/** A longer question tells what its asker is working on. */
const QUESTION_CHARS = 80;

/** A system prompt tells the agent how to behave, and a summary is sleep's own: neither happened. */
function isExperience({ role, text, isCurrent, isSummary }: Reading): boolean {
  // Asking about a cat is no evidence of one.
  const isQuestion = role === 'user' && text.length <= QUESTION_CHARS && onlyAsks(text);
  return role !== 'system' && isCurrent && !isSummary && !isQuestion;
}
