import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import type { Status } from '@/lib/core/schemas/memory';
import type { Trace } from '@/lib/core/strength';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { loadVectors } from '@/lib/memory/vectors/memory-vectors';
import { overrules } from '@/lib/memory/write/write-sources';
import { excerptOf } from '@/lib/reasoning/excerpt';
import type { Evidence } from '@/lib/reasoning/consolidation';
import { reportIn } from './procedures/reports';

const SLICE_ROWS = 50;
const SLICE_BYTES = 1_000_000;

/** A note is read at more length than a message, since a procedure in it must be read whole. */
export const NOTE_CHARS = 16_000;

/** A memory that has faded still counts as evidence. */
export const SUPPORTING: Status[] = ['active', 'archived'];

/** Evidence, with what memory needs to judge a proposal that cites it. */
export interface Reading extends Evidence {
  version: number;
  corrected: boolean;
  sources: string[];
  slotKey: string | null;
  /**
   * False for what expires, since a concept would go on quoting it, and for a message whose fact
   * was superseded or corrected. Neither is evidence of how things are.
   */
  isCurrent: boolean;
  /** Sleep wrote it. */
  isSummary: boolean;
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
    const messages = memories.filter(({ role }) => role !== null).map(({ id }) => id);
    const overruled = await readFactsOf(ctx, scope, messages);
    for (const memory of memories.filter(({ status }) => SUPPORTING.includes(status))) {
      const isCurrent = memory.expiresAt === null && !overruled.get(memory.id);
      const hasFacts = overruled.has(memory.id);
      readings.push({ ...toReading(memory), isCurrent, hasFacts, vector: vectors?.get(memory.id) });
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
  return (await readEvidence(ctx, scope, rows, options)).filter(({ isCurrent }) => isCurrent);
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

/** For each of these messages that has facts: whether one of them has been put right. */
async function readFactsOf(
  ctx: Context,
  scope: Scope,
  ids: string[],
): Promise<Map<string, boolean>> {
  const links = await ctx.db.$queryRaw<{ id: string; sourceId: string; isChanged: boolean }[]>`
    SELECT "memoryId" AS id, "sourceId", "isChanged" FROM "Source", LATERAL (
      SELECT status = 'superseded' OR corrected AS "isChanged" FROM "Memory"
      WHERE id = "memoryId" AND kind = 'fact' LIMIT 1
    ) fact WHERE "sourceId" = ANY(${ids}::uuid[])`;
  const changed = [...new Set(links.filter(({ isChanged }) => isChanged).map(({ id }) => id))];
  const facts = await loadMemories(ctx, ctx.db, [scope], changed);
  const overruling = new Set(facts.filter(({ state }) => overrules(state)).map(({ id }) => id));
  const overruled = new Map<string, boolean>();
  for (const { id, sourceId } of links) {
    overruled.set(sourceId, overruled.get(sourceId) === true || overruling.has(id));
  }
  return overruled;
}

function toReading({ id, version, state, ...row }: StoredMemory): Omit<Reading, 'isCurrent'> {
  const { strength, strengthDay, perspectives, uses } = row;
  const { kind, subject, attribute, value, sources, title } = state;
  const parts = subject && attribute && value ? { subject, attribute, value } : undefined;
  const content = [title ?? state.label ?? [], state.content].flat().join('\n');
  return {
    id,
    version,
    kind,
    text: excerptOf(content, kind === 'note' ? NOTE_CHARS : undefined),
    speaker: state.speaker ?? null,
    role: state.role ?? null,
    at: state.at,
    conversation: state.conversation ?? null,
    sources,
    parts,
    isDrawn: parts !== undefined && sources.length > 0,
    isTemporary: Boolean(state.validTo),
    isExtracted: row.extraction === 'local' || row.extraction === 'model',
    ...(kind === 'episode' && reportIn(state)),
    slotKey: row.slotKey,
    corrected: state.corrected,
    isSummary: kind === 'note' && state.reasoner !== undefined,
    trace: { strength, strengthDay, perspectives, uses },
  };
}
