import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { RelationState } from '@/lib/core/schemas/relation';
import type { Queries } from '@/lib/db/client';
import { withdrawFacts } from '@/lib/facts/withdraw-facts';
import { draftsOf, openFactBook } from '@/lib/memory/facts/fact-book';
import { loadMemories } from '@/lib/memory/load-memories';
import { openRow } from '@/lib/memory/stored';
import { draftChange, type Draft, type MemoryDraft } from '@/lib/memory/write/drafts';

export const UNDONE = 'The import was undone.';
const TRASHED = { status: 'trashed' } as const;

/** A memory or relation that the import brought, with the version that it first wrote. */
export interface Arrival {
  entity: string;
  id: string;
  version: number;
}

interface UndoPlan {
  drafts: Draft[];
  /** Memories. */
  undone: number;
  kept: number;
}

/** What sleep or use has done to a memory does not keep it. A caller's change or a new mention does. */
export async function planUndo(
  ctx: Context,
  db: Queries,
  scope: Scope,
  group: string,
  arrivals: readonly Arrival[],
): Promise<UndoPlan> {
  const adopted = await findAdopted(db, group, arrivals);
  const idsOf = (wanted: string): string[] =>
    arrivals.filter(({ entity }) => entity === wanted).map(({ id }) => id);
  const memories = await loadMemories(ctx, db, [scope], idsOf('memory'));
  const present = memories.filter(({ status }) => status !== 'trashed');
  const going = present.filter(({ id }) => !adopted.has(id));
  const relationIds = idsOf('relation').filter((id) => !adopted.has(id));
  const relations =
    relationIds.length > 0
      ? await db.relation.findMany({ where: { id: { in: relationIds } } })
      : [];
  const messages = going.filter(({ kind }) => kind === 'episode').map(({ id }) => id);
  const withdrawals = await planWithdrawals(ctx, db, scope, group, messages);
  const kept = present.length - going.length;
  return {
    drafts: [
      ...going.map((memory) => draftChange('memory', memory, TRASHED, UNDONE)),
      ...withdrawals.filter(({ id }) => !going.some((memory) => memory.id === id)),
      ...relations.map((row) =>
        draftChange(
          'relation',
          openRow<RelationState, typeof row>(ctx.codec, row),
          TRASHED,
          UNDONE,
        ),
      ),
    ],
    undone: going.length,
    kept,
  };
}

async function findAdopted(
  db: Queries,
  group: string,
  arrivals: readonly Arrival[],
): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT t.id
    FROM unnest(${arrivals.map(({ id }) => id)}::uuid[], ${arrivals.map(({ version }) => version)}::int[]) t(id, version)
    WHERE (
      SELECT bool_or("groupId" <> ${group}::uuid AND (
        cause IN ('edit', 'review', 'tool') OR (cause = 'extraction' AND action = 'edited')))
      FROM "Change" WHERE "entityId" = t.id AND version > t.version)`;
  return new Set(rows.map(({ id }) => id));
}

/** The facts that were drawn here from these messages lose them as sources, and go with their last. */
async function planWithdrawals(
  ctx: Context,
  db: Queries,
  scope: Scope,
  group: string,
  messages: string[],
): Promise<MemoryDraft[]> {
  if (messages.length === 0) return [];
  const drawn = await db.$queryRaw<{ id: string; slotKey: string | null }[]>`
    SELECT m.id, m."slotKey" FROM "Memory" m
    WHERE m.id = ANY(ARRAY(SELECT "memoryId" FROM "Source" WHERE "sourceId" = ANY(${messages}::uuid[])))
      AND m.kind::text = 'fact'
      AND NOT (SELECT bool_or("groupId" = ${group}::uuid) FROM "Change" WHERE "entityId" = m.id)`;
  if (drawn.length === 0) return [];
  const lookup = {
    ids: drawn.map(({ id }) => id),
    slotKeys: drawn.flatMap(({ slotKey }) => slotKey ?? []),
  };
  const book = await openFactBook(ctx, db, scope, lookup);
  for (const message of messages) withdrawFacts(book, message, []);
  return draftsOf(book).map((draft) => ({ ...draft, reason: UNDONE }));
}
