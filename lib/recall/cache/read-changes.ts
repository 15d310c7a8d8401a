import { setImmediate } from 'node:timers/promises';
import { NIL } from 'uuid';
import type { Context } from '@/lib/access/context';
import { ECHO_CHARS } from '@/lib/core/facts/forgetting';
import type { MemoryState, Status } from '@/lib/core/schemas/memory';
import type { Edge, PassageInput, Traits } from '@/lib/core/search/entry';
import type { ScopeIndex } from '@/lib/core/search/scope-index';
import { direct } from '@/lib/db/direct';
import { Prisma } from '@/lib/db/generated/client';

/** Few enough that the embedded database is not kept from others for long. */
const SLICE_ROWS = 400;

interface MemoryRow extends Omit<Traits, 'supersededBy'> {
  revision: number;
  /** Only of a superseded memory, for what superseded it. */
  body: string | null;
  /** Start, end, terms and sketch; the bytes in hex. */
  passages: [number, number, string, string | null][] | null;
}

/**
 * An index holds all of a scope, or only what drawing facts searches: facts, the user's messages
 * and short ones, by their terms alone. Long answers are most of a chat history.
 */
export type Extent = 'whole' | 'statements';

const IS_STATEMENT = Prisma.sql`(kind = 'fact' OR kind = 'episode' AND (role = 'user' OR NOT EXISTS (
  SELECT FROM "Passage" WHERE "memoryId" = "Memory".id AND "end" > ${ECHO_CHARS} OFFSET 0
)))`;

type EdgeRow = Edge & { revision: number; status: Status };
type Cursor = Pick<MemoryRow, 'revision' | 'id'>;

/**
 * Applies every write after `revision`. A row that is written meanwhile moves to a later revision,
 * and so to a later slice: none is missed.
 */
export async function readChanges(
  ctx: Context,
  scopeId: number,
  index: ScopeIndex,
  revision: number,
  extent: Extent,
): Promise<void> {
  const first = { revision: revision + 1, id: NIL };
  await Promise.all([
    inSlices(
      first,
      (after) => readMemories(ctx, scopeId, after, extent),
      (row) => index.put(traitsOf(ctx, row), (row.passages ?? []).map(passageOf)),
    ),
    extent === 'whole' &&
      inSlices(
        first,
        (after) => readEdges(ctx, scopeId, after),
        (row) =>
          row.status === 'active' ? index.links.putEdge(row) : index.links.removeEdge(row.id),
      ),
  ]);
}

/** The database reads the next slice while this process applies the last. */
async function inSlices<Row extends Cursor>(
  first: Cursor,
  read: (after: Cursor) => Promise<Row[]>,
  apply: (row: Row) => void,
): Promise<void> {
  for (let rows = await read(first); rows.length > 0;) {
    const last = rows[SLICE_ROWS - 1];
    const applying = setImmediate(rows).then((slice) => slice.forEach(apply));
    [rows] = await Promise.all([last ? read(last) : [], applying]);
  }
}

/** As one JSON text, which is several times quicker to decode than as many columns. */
async function readMemories(
  ctx: Context,
  scopeId: number,
  after: Cursor,
  extent: Extent,
): Promise<MemoryRow[]> {
  const isWhole = extent === 'whole';
  const [{ rows }] = await direct(ctx.db).$queryRaw<[{ rows: string }]>`
    SELECT coalesce(json_agg(slice ORDER BY revision, id), '[]')::text AS rows FROM (
      SELECT id, revision, kind, status, corrected, position, role,
        "conversationKey" AS conversation, "speakerKey" AS speaker, "tagKeys" AS tags,
        round(date_part('epoch', at) * 1000) AS "atMs",
        round(date_part('epoch', "validTo") * 1000) AS "validToMs",
        round(date_part('epoch', "expiresAt") * 1000) AS "expiresMs",
        CASE WHEN status = 'superseded' THEN body END AS body,
        ARRAY(SELECT "sourceId" FROM "Source" WHERE "memoryId" = m.id ORDER BY 1) AS sources,
        (
          SELECT json_agg(json_build_array(
            start, "end", encode(terms, 'hex'),
            CASE WHEN ${isWhole} AND space = ${ctx.embedder.space} THEN encode(sketch, 'hex') END
          ) ORDER BY ordinal) FROM "Passage" WHERE "memoryId" = m.id
        ) AS passages
      FROM (
        SELECT * FROM "Memory"
        WHERE "scopeId" = ${scopeId} AND (revision, id) > (${after.revision}, ${after.id}::uuid)
          AND ${isWhole ? Prisma.sql`true` : IS_STATEMENT}
        ORDER BY revision, id LIMIT ${SLICE_ROWS}
      ) m
    ) slice`;
  return JSON.parse(rows) as MemoryRow[];
}

function readEdges(ctx: Context, scopeId: number, after: Cursor): Promise<EdgeRow[]> {
  return direct(ctx.db).$queryRaw<EdgeRow[]>`
    SELECT id, revision, "sourceId" AS source, "targetId" AS target, type, strength, status
    FROM "Relation"
    WHERE "scopeId" = ${scopeId} AND revision >= ${after.revision}
      AND (revision, id) > (${after.revision}, ${after.id}::uuid)
    ORDER BY revision, id LIMIT ${SLICE_ROWS}`;
}

const NONE: readonly string[] = [];

function traitsOf({ codec }: Context, row: MemoryRow): Traits {
  return {
    id: row.id,
    kind: row.kind,
    status: row.status,
    atMs: row.atMs,
    validToMs: row.validToMs,
    expiresMs: row.expiresMs,
    corrected: row.corrected,
    supersededBy: (row.body && codec.open<MemoryState>(row.body).supersededBy) ?? null,
    conversation: row.conversation,
    position: row.position,
    speaker: row.speaker,
    role: row.role,
    tags: row.tags.length > 0 ? row.tags : NONE,
    sources: row.sources.length > 0 ? row.sources : NONE,
  };
}

function passageOf([start, end, hex, sketch]: NonNullable<MemoryRow['passages']>[0]): PassageInput {
  const bytes = Buffer.from(hex, 'hex');
  const terms: number[] = [];
  for (let at = 0; at < bytes.length; at += 4) terms.push(bytes.readInt32LE(at));
  return { start, end, terms, sketch: sketch === null ? null : Buffer.from(sketch, 'hex') };
}
