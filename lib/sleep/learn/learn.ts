import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { SHOWN_CHANGES } from '@/lib/core/schemas/sleep';
import { EXCERPT_CHARS } from '@/lib/reasoning/excerpt';
import type { Batch, Proposals } from '@/lib/reasoning/consolidation';
import type { Ledger } from '../ledger';
import { readEvidence, readSources, SUPPORTING, type Reading, type Sized } from '../reading';
import { readKnowledge, toKnownConcepts } from './knowledge';
import { findNearestConcepts } from './nearest-concepts';
import { planLearning } from './plan-learning';

/** How far back a batch looks for evidence that was too little on its own. */
const EARLIER_ROWS = 600;
const EARLIER_BYTES = 8_000_000;

const EVIDENCE_PER_CONCEPT = 5;

/** So that a young scope can have its first concepts from three episodes each. */
const FIRST_CONCEPTS = 4;

const NOTHING: Proposals = { concepts: [], relations: [] };

/** Takes the scope's unlearned episodes and facts through the reasoner, a batch at a time. */
export async function learn(
  ctx: ReasoningContext,
  scope: Scope,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<void> {
  const unlearned = await ctx.db.$queryRaw<Sized[]>`
    SELECT id, octet_length(body) AS bytes FROM "Memory"
    WHERE "scopeId" = ${scope.id} AND kind IN ('episode', 'fact') AND status = 'active' AND NOT learned
    ORDER BY at, id`;
  if (unlearned.length === 0) return;
  const { limits } = ctx.reasoner;
  const batches = chunksOf(unlearned, limits.fresh, limits.freshChars, ({ bytes }) =>
    Math.min(bytes, EXCERPT_CHARS),
  );
  let earlier = await readEarlier(ctx, scope);
  let { evidence, concepts } = await countLearned(ctx, scope);

  for (const rows of batches) {
    signal.throwIfAborted();
    if ((ledger.previewed?.totalChanges ?? 0) >= SHOWN_CHANGES) return;
    const fresh = await readEvidence(ctx, scope, rows, { withVectors: true });
    evidence += fresh.length;
    const room = Math.max(FIRST_CONCEPTS, Math.floor(evidence / EVIDENCE_PER_CONCEPT)) - concepts;
    const learned = await learnBatch(ctx, scope, ledger, { fresh, earlier, room }, signal);
    concepts += learned.created;
    earlier = [...earlier, ...fresh].filter(({ id }) => !learned.outdated.has(id));
    earlier = earlier.slice(-EARLIER_ROWS);
  }
}

async function learnBatch(
  ctx: ReasoningContext,
  scope: Scope,
  ledger: Ledger,
  { fresh, earlier, room }: { fresh: Reading[]; earlier: Reading[]; room: number },
  signal: AbortSignal,
): Promise<{ created: number; outdated: Set<string> }> {
  const pending = ledger.pendingIn(scope);
  const ids = await findNearestConcepts(ctx, scope, fresh, ctx.reasoner.limits.concepts);
  const shown = await readKnowledge(ctx, ctx.db, scope, { ids, themes: [], pending });
  const read = new Map([...earlier, ...fresh].map((reading) => [reading.id, reading]));
  const readAll = async (sources: readonly string[]): Promise<Reading[]> => {
    const missing = sources.filter((id) => !read.has(id));
    for (const reading of missing.length > 0 ? await readSources(ctx, scope, missing) : []) {
      read.set(reading.id, reading);
    }
    return sources.flatMap((id) => read.get(id) ?? []);
  };
  const batch: Batch = {
    fresh: fresh.filter(isExperience),
    earlier: earlier.filter(isExperience),
    concepts: toKnownConcepts(shown),
    topics: shown.topics.map(({ state }) => state.name),
    room: Math.max(0, room),
    sourcesOf: ({ sources }) => readAll(sources),
  };
  const proposals =
    batch.fresh.length > 0 ? await ctx.reasoner.consolidate(batch, signal) : NOTHING;
  const citable = new Set([...batch.fresh, ...batch.earlier].map(({ id }) => id));
  for (const { id, state } of shown.concepts) {
    if (proposals.concepts.some((proposal) => proposal.id === id)) await readAll(state.sources);
  }
  const lesson = { proposals, fresh, read, citable, shown, pending, room: batch.room };
  const result = await ledger.commit(scope, (db) => planLearning(ctx, db, scope, lesson));
  return result ?? { created: 0, outdated: new Set() };
}

/** A system prompt tells the agent how to behave; it is not something that happened. */
function isExperience({ role, expires }: Reading): boolean {
  return role !== 'system' && !expires;
}

async function readEarlier(ctx: ReasoningContext, scope: Scope): Promise<Reading[]> {
  const latest = await ctx.db.$queryRaw<Sized[]>`
    SELECT id, octet_length(body) AS bytes FROM "Memory"
    WHERE "scopeId" = ${scope.id} AND status = 'active' AND kind IN ('episode', 'fact') AND learned
    ORDER BY at DESC, id DESC LIMIT ${EARLIER_ROWS}`;
  const [rows = []] = chunksOf(latest, EARLIER_ROWS, EARLIER_BYTES, ({ bytes }) => bytes);
  return readEvidence(ctx, scope, rows.toReversed(), { withVectors: true });
}

async function countLearned(
  { db }: ReasoningContext,
  scope: Scope,
): Promise<{ evidence: number; concepts: number }> {
  const where = { scopeId: scope.id, status: { in: SUPPORTING } };
  return {
    evidence: await db.memory.count({
      where: { ...where, kind: { in: ['episode', 'fact'] }, learned: true },
    }),
    concepts: await db.memory.count({
      where: { ...where, kind: 'concept', sources: { some: {} } },
    }),
  };
}
