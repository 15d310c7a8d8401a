import { setImmediate } from 'node:timers/promises';
import { MAX as MAX_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import type { Kind } from '@/lib/core/schemas/memory';
import { bitsApart } from '@/lib/core/tidy/bits-apart';
import { detailsOf, STATEMENT_CHARS, statementOf } from '@/lib/core/tidy/sameness';
import { Prisma } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';

/** Each new memory is compared with this many written before it, and with its namesakes of any age. */
const WINDOW = 2_000;
const PAGE = 200;
const NEAREST = 3;
const SLICE_MEMORIES = 100;

/** The share of sign bits in which vectors agree at a cosine of about 0.75. */
const NEAR_SKETCHES = 0.77;
const NEAR_TERMS = 0.6;

interface Row {
  id: string;
  revision: number;
  sketch: Uint8Array | null;
  terms: Uint8Array;
}

interface Print extends Omit<Row, 'terms'> {
  terms: Set<number>;
  /** Read only once it is near another. */
  details?: string;
}

export type IdPair = [earlier: string, later: string];

/** Pairs worth a closer look, a page at a time, for what was written after `sinceRevision`. */
export async function* findLookalikes(
  ctx: Context,
  scope: Scope,
  kind: Kind,
  sinceRevision: number,
): AsyncGenerator<IdPair[]> {
  const read = (where: Prisma.Sql): Promise<Print[]> => readPrints(ctx, scope, kind, where);
  let last: Pick<Row, 'id' | 'revision'> = { revision: sinceRevision, id: MAX_UUID };
  let window: Print[] | undefined;
  for (;;) {
    const page = await read(Prisma.sql`
      (revision, id) > (${last.revision}::int, ${last.id}::uuid) AND revision <= ${scope.revision}
      ORDER BY revision, id LIMIT ${PAGE}`);
    if (page.length === 0) return;
    window ??= await read(
      Prisma.sql`revision <= ${sinceRevision} ORDER BY revision DESC, id DESC LIMIT ${WINDOW}`,
    );
    const pairs = await findNamesakes(ctx, page);
    const near = new Map<Print, Print[]>();
    for (const print of page) {
      const others = nearestTo(print, window);
      if (others.length > 0) near.set(print, others);
      window.push(print);
      await setImmediate();
    }
    // In a numbered series, a memory's siblings are nearer to it than its own rewording is.
    await readDetails(ctx, scope, new Set([...near].flat(2)));
    for (const [{ id, details }, others] of near) {
      const alike = others.filter((other) => other.details === details).slice(0, NEAREST);
      pairs.push(...alike.map((other): IdPair => [other.id, id]));
    }
    window = window.slice(-WINDOW);
    yield [...new Map(pairs.map((pair) => [pair.toSorted().join(), pair])).values()];
    last = page.at(-1) ?? last;
  }
}

async function readPrints(
  ctx: Context,
  scope: Scope,
  kind: Kind,
  where: Prisma.Sql,
): Promise<Print[]> {
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT m.id, m.revision, p.terms, CASE WHEN p.space = ${ctx.embedder.space} THEN p.sketch END AS sketch
    FROM (
      SELECT id, revision FROM "Memory"
      WHERE "scopeId" = ${scope.id} AND kind = ${kind}::"Kind" AND status = 'active' AND ${where}
    ) m, LATERAL (SELECT * FROM "Passage" WHERE "memoryId" = m.id ORDER BY ordinal LIMIT 1) p
    ORDER BY m.revision, m.id`;
  return rows.map((row) => ({
    ...row,
    terms: new Set(new Uint32Array(Uint8Array.from(row.terms).buffer)),
  }));
}

/** Those with the same wording, or the same subject, attribute and value. */
async function findNamesakes(ctx: Context, page: Print[]): Promise<IdPair[]> {
  const rows = await ctx.db.$queryRaw<{ earlier: string; later: string }[]>`
    SELECT other.id AS earlier, m.id AS later FROM "Memory" m, LATERAL (
      (SELECT id FROM "Memory" WHERE "scopeId" = m."scopeId" AND "identityKey" = m."identityKey"
        AND status = 'active' AND id <> m.id LIMIT ${NEAREST})
      UNION (SELECT id FROM "Memory" WHERE "scopeId" = m."scopeId" AND "slotKey" = m."slotKey"
        AND "valueKey" = m."valueKey" AND status = 'active' AND id <> m.id LIMIT ${NEAREST})
    ) other WHERE m.id = ANY(${page.map(({ id }) => id)}::uuid[])`;
  return rows.map(({ earlier, later }) => [earlier, later]);
}

async function readDetails(ctx: Context, scope: Scope, prints: Set<Print>): Promise<void> {
  const unread = [...prints].filter(({ details }) => details === undefined);
  for (const slice of chunksOf(unread, SLICE_MEMORIES)) {
    const memories = await loadMemories(
      ctx,
      ctx.db,
      [scope],
      slice.map(({ id }) => id),
    );
    const texts = new Map(memories.map(({ id, state }) => [id, statementOf(state)]));
    for (const print of slice)
      print.details = detailsOf(texts.get(print.id)?.slice(0, STATEMENT_CHARS) ?? '');
  }
}

/** Those that are near, the nearest first. */
function nearestTo(print: Print, others: Print[]): Print[] {
  const near: { other: Print; nearness: number }[] = [];
  for (const other of others) {
    const nearness = nearnessOf(print, other);
    if (nearness > 0) near.push({ other, nearness });
  }
  return near.sort((a, b) => b.nearness - a.nearness).map(({ other }) => other);
}

/** By meaning, or while a vector is missing by words. Zero when they are not near. */
function nearnessOf(one: Print, other: Print): number {
  if (one.sketch && other.sketch) {
    const agreement = 1 - bitsApart(one.sketch, other.sketch) / (8 * one.sketch.length);
    return agreement >= NEAR_SKETCHES ? agreement : 0;
  }
  let shared = 0;
  for (const term of one.terms) shared += Number(other.terms.has(term));
  const overlap = shared / (one.terms.size + other.terms.size - shared);
  return overlap >= NEAR_TERMS ? overlap : 0;
}
