import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { tripleOf, type Triple } from '@/lib/core/facts/triple';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import { Prisma, type Memory as MemoryRow } from '@/lib/db/generated/client';
import { draftRevival } from '../revive';
import { openMemory, type StoredMemory } from '../stored';
import { draftChange, draftNew, type MemoryDraft } from '../write/drafts';

/** Of the facts that share one key, only the latest are read, so that no history is too long. */
const ROWS_PER_KEY = 100;

/** A fact as it will be once the plan is stored. */
export interface Page {
  id: string;
  stored: StoredMemory | null;
  state: MemoryState;
  triple: Triple | null;
  /** When it was last said, or corrected. */
  lastSaidMs: number;
  reason?: string;
}

/** The facts that one plan works on. Each step sees what the steps before it changed. */
export interface FactBook {
  pages: Page[];
}

export interface Lookup {
  slotKeys?: string[];
  values?: { slotKey: string; valueKey: string }[];
  identityKeys?: string[];
  ids?: string[];
}

type Row = MemoryRow & { lastSaid: Date | null };

export async function openFactBook(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { slotKeys = [], values = [], identityKeys = [], ids = [] }: Lookup,
): Promise<FactBook> {
  const latest = (keys: Prisma.Sql, match: Prisma.Sql): Prisma.Sql => Prisma.sql`
    SELECT found.id FROM ${keys}, LATERAL (
      SELECT id FROM (SELECT id, at FROM "Memory" WHERE "scopeId" = ${scope.id} AND ${match} OFFSET 0) m
      ORDER BY at DESC LIMIT ${ROWS_PER_KEY}) found`;
  const listed = (keys: string[]): Prisma.Sql =>
    Prisma.sql`unnest(${[...new Set(keys)]}::text[]) k`;
  const pairs = Prisma.sql`unnest(
    ${values.map((v) => v.slotKey)}::text[], ${values.map((v) => v.valueKey)}::text[]) k(s, v)`;
  const rows = await db.$queryRaw<Row[]>`
    SELECT m.*, (
      SELECT max(said.at) FROM "Source" JOIN "Memory" said ON said.id = "sourceId"
      WHERE "memoryId" = m.id AND said.kind = 'episode'
    ) AS "lastSaid"
    FROM "Memory" m WHERE id = ANY(ARRAY(
      ${latest(listed(slotKeys), Prisma.sql`"slotKey" = k`)}
      UNION ${latest(pairs, Prisma.sql`"slotKey" = k.s AND "valueKey" = k.v`)}
      UNION ${latest(listed(identityKeys), Prisma.sql`"identityKey" = k`)}
      UNION SELECT unnest(${ids}::uuid[])))
    ORDER BY id`;
  const pages = rows
    .filter((row) => row.scopeId === scope.id && row.kind === 'fact')
    .map((row): Page => {
      const stored = openMemory(ctx.codec, row);
      const times = [row.at, row.lastSaid, row.corrected ? row.updatedAt : null];
      const lastSaidMs = Math.max(...times.map((time) => time?.getTime() ?? -Infinity));
      return {
        id: row.id,
        stored,
        state: stored.state,
        triple: tripleOf(stored.state),
        lastSaidMs,
      };
    });
  return { pages };
}

export function isCurrent({ state }: Pick<Page, 'state'>): boolean {
  return state.status === 'active' || state.status === 'archived';
}

export function addPage(book: FactBook, state: MemoryState): Page {
  const { id } = draftNew('memory', state);
  const page = {
    id,
    stored: null,
    state,
    triple: tripleOf(state),
    lastSaidMs: Date.parse(state.at),
  };
  book.pages.push(page);
  return page;
}

export function revise(page: Page, fields: Partial<MemoryState>, reason: string): void {
  page.state = { ...page.state, ...fields };
  if (page.stored) page.reason = reason;
}

/** `commitChanges` drops those that change nothing. */
export function draftsOf({ pages }: FactBook): MemoryDraft[] {
  return pages.map(({ id, stored, state, reason }) => {
    if (!stored) return { ...draftNew('memory', state), id };
    const isRevived = stored.status === 'archived' && state.status === 'active';
    const draft = isRevived ? draftRevival(stored, {}) : draftChange('memory', stored, {});
    return { ...draft, after: state, reason };
  });
}
