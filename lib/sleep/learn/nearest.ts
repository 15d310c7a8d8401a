import { setImmediate } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import type { LearnedKind } from '@/lib/core/theme';
import { sketchOf } from '@/lib/core/vectors';
import { bitsApart } from '@/lib/core/tidy/bits-apart';
import { Prisma } from '@/lib/db/generated/client';
import type { Evidence } from '@/lib/reasoning/consolidation';
import { readSources, type Reading } from '../reading';
import { latestLearned } from './latest';

/** Beyond the latest so many, a concept is found by its theme alone, and a fact by its slot. */
const SEARCHED = 2_000;

const SLICE_ROWS = 500;

const NEAREST_PER_FACT = 3;
const FACTS_PER_SLOT = 20;
const RELATED_FACTS = 300;

interface Sketched {
  id: string;
  sketch: Uint8Array | null;
}

function readSketches(ctx: Context, rows: Prisma.Sql): Promise<Sketched[]> {
  return ctx.db.$queryRaw<Sketched[]>`
    SELECT id, (
      SELECT sketch FROM "Passage"
      WHERE "memoryId" = m.id AND ordinal = 0 AND space = ${ctx.embedder.space}
    ) FROM (${rows}) m ORDER BY revision DESC, id`;
}

/**
 * The memories of these kinds that are nearest to any of the evidence, or without vectors those that
 * changed last. Deleted ones are among them, so that the reasoner knows what not to form again.
 */
export async function findNearest(
  ctx: Context,
  scope: Scope,
  kinds: readonly LearnedKind[],
  evidence: readonly Evidence[],
  limit: number,
): Promise<string[]> {
  if (limit === 0) return [];
  const latest = kinds.map(
    (kind) => Prisma.sql`(
      SELECT id, revision FROM "Memory" WHERE "scopeId" = ${scope.id} AND kind = ${kind}::"Kind"
      ORDER BY revision DESC LIMIT ${SEARCHED})`,
  );
  const rows = await readSketches(ctx, Prisma.join(latest, ' UNION ALL '));
  const sketches = evidence.flatMap(({ vector }) => (vector ? [sketchOf(vector)] : []));
  return rows.length <= limit ? rows.map(({ id }) => id) : nearestOf(rows, sketches, limit);
}

/** The facts that a new fact may repeat a pattern with, or contradict. */
export async function readRelatedFacts(
  ctx: Context,
  scope: Scope,
  fresh: readonly Reading[],
): Promise<Reading[]> {
  const facts = fresh.filter(({ kind }) => kind === 'fact');
  if (facts.length === 0) return [];
  const slots = [...new Set(facts.flatMap(({ slotKey }) => slotKey ?? []))];
  const mates = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT m.id FROM unnest(${slots}::text[]) slot, LATERAL (
      SELECT id FROM "Memory" WHERE "scopeId" = ${scope.id} AND "slotKey" = slot
        AND status::text = 'active' AND learned IS TRUE LIMIT ${FACTS_PER_SLOT}
    ) m`;
  // Facts that were drawn from messages meet their like by their slots.
  const plain = facts.flatMap(({ isDrawn, vector }) => (!isDrawn && vector ? [vector] : []));
  const rows =
    plain.length > 0 ? await readSketches(ctx, latestLearned(scope, 'fact', SEARCHED)) : [];
  const near: string[][] = [];
  for (const vector of plain)
    near.push(await nearestOf(rows, [sketchOf(vector)], NEAREST_PER_FACT));
  const byRank = Array.from({ length: NEAREST_PER_FACT }, (_, rank) =>
    near.flatMap((ids) => ids[rank] ?? []),
  );
  const ids = [...new Set([...(byRank[0] ?? []), ...mates.map(({ id }) => id), ...byRank.flat()])];
  return readSources(ctx, scope, ids.slice(0, RELATED_FACTS), { withVectors: true });
}

async function nearestOf(
  rows: readonly Sketched[],
  sketches: readonly Uint8Array[],
  limit: number,
): Promise<string[]> {
  const ranked: { id: string; distance: number }[] = [];
  for (const slice of chunksOf(rows, SLICE_ROWS)) {
    for (const { id, sketch } of slice) {
      const distances = sketch ? sketches.map((other) => bitsApart(sketch, other)) : [];
      ranked.push({ id, distance: Math.min(Number.MAX_SAFE_INTEGER, ...distances) });
    }
    await setImmediate();
  }
  ranked.sort((one, other) => one.distance - other.distance);
  return ranked.slice(0, limit).map(({ id }) => id);
}
