import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import type { Status } from '@/lib/core/schemas/memory';
import type { Trace } from '@/lib/core/strength';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { loadVectors } from '@/lib/memory/vectors/memory-vectors';
import { excerptOf } from '@/lib/reasoning/excerpt';
import type { Evidence } from '@/lib/reasoning/consolidation';

const SLICE_ROWS = 50;
const SLICE_BYTES = 1_000_000;

/** A memory that has faded still counts as evidence. */
export const SUPPORTING: Status[] = ['active', 'archived'];

/** Evidence, with what memory needs to judge a proposal that cites it. */
export interface Reading extends Evidence {
  version: number;
  corrected: boolean;
  /** A concept would go on quoting it after its time, so it is evidence for none. */
  expires: boolean;
  trace: Trace;
}

export interface Sized {
  id: string;
  bytes: number;
}

/** Reads in slices and keeps only excerpts, since any memory may hold megabytes. */
export async function readEvidence(
  ctx: Context,
  scope: Scope,
  rows: readonly Sized[],
  { withVectors }: { withVectors: boolean },
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const slice of chunksOf(rows, SLICE_ROWS, SLICE_BYTES, ({ bytes }) => bytes)) {
    const ids = slice.map(({ id }) => id);
    const memories = await loadMemories(ctx, ctx.db, [scope], ids);
    const vectors = withVectors ? await loadVectors(ctx, ids) : undefined;
    for (const memory of memories.filter(({ status }) => SUPPORTING.includes(status))) {
      readings.push({ ...toReading(memory), vector: vectors?.get(memory.id) });
    }
  }
  return readings;
}

/** Those of `ids` that still count as evidence, the earliest first. */
export async function readSources(
  ctx: Context,
  scope: Scope,
  ids: readonly string[],
  options = { withVectors: false },
): Promise<Reading[]> {
  const rows = await ctx.db.$queryRaw<Sized[]>`
    SELECT id, octet_length(body) AS bytes FROM "Memory" WHERE id = ANY(${ids}::uuid[])
    ORDER BY at, id`;
  return (await readEvidence(ctx, scope, rows, options)).filter(({ expires }) => !expires);
}

/** The ids of the readings that nobody has changed since. */
export async function findUnchanged(
  db: Queries,
  readings: readonly Reading[],
): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string; version: number }[]>`
    SELECT id, version FROM "Memory" WHERE id = ANY(${readings.map(({ id }) => id)}::uuid[])`;
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  return new Set(
    readings.filter(({ id, version }) => versions.get(id) === version).map(({ id }) => id),
  );
}

function toReading({ id, version, state, ...row }: StoredMemory): Reading {
  const { strength, strengthDay, perspectives, uses } = row;
  return {
    id,
    version,
    kind: state.kind,
    text: excerptOf(state.content),
    speaker: state.speaker ?? null,
    role: state.role ?? null,
    at: state.at,
    conversation: state.conversation ?? null,
    corrected: state.corrected,
    expires: state.expiresAt !== null,
    trace: { strength, strengthDay, perspectives, uses },
  };
}
