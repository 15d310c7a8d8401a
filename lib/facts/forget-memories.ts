import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { ECHO_CHARS, namesValue } from '@/lib/core/facts/forgetting';
import type { Queries } from '@/lib/db/client';
import { openFactBook } from '@/lib/memory/facts/fact-book';
import { loadMemories } from '@/lib/memory/load-memories';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import { commitChanges, type Plan } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { findMentions } from './find-mentions';
import type { Effect } from './learned';

interface Forgetting {
  ids: readonly string[];
  /** The words that asked for it. Unless they name a fact's value, its earlier values go too. */
  about: string;
  /** The message that asked. It goes too, since it names what is to be forgotten. */
  request?: string;
  /** From `findMentions`. */
  mentions: Map<string, string[]>;
}

/** For memories that the user picked when asked which they meant. */
export async function forgetMemories(
  ctx: Context,
  scope: Scope,
  picked: Pick<Forgetting, 'ids' | 'request'>,
  group: string,
): Promise<Effect[]> {
  const mentions = await findMentions(ctx, scope, { ids: picked.ids, about: '', until: ctx.now() });
  const { result } = await commitChanges(ctx, scope, { cause: 'forget', group }, (db) =>
    planForgetting(ctx, db, scope, { ...picked, about: '', mentions }),
  );
  return result;
}

/** Trashes memories with the messages that they came from, and those that repeated them. */
export async function planForgetting(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { ids, about, request, mentions }: Forgetting,
): Promise<Plan<Effect[]>> {
  const doomed = new Map<string, StoredMemory>();
  const effects: Effect[] = [];
  for (const memory of await loadMemories(ctx, db, [scope], ids)) {
    if (memory.status === 'trashed' || doomed.has(memory.id)) continue;
    const facts = [
      memory,
      ...(namesValue(about, memory.state) ? [] : await earlierValues(ctx, db, scope, memory)),
    ];
    const told = await loadMemories(
      ctx,
      db,
      [scope],
      facts.flatMap(({ state }) => state.sources),
    );
    const messages = told.filter(({ kind }) => kind === 'episode');
    const repeats = ({ state }: StoredMemory): boolean =>
      facts.some((fact) => namesValue(state.content, fact.state));
    const named = [...(mentions.get(memory.id) ?? []), ...(request ? [request] : [])];
    const asked = await loadMemories(ctx, db, [scope], named);
    const echoes = await findReplies(ctx, db, scope, [...facts, ...messages]);
    const others = [
      ...facts.slice(1),
      ...messages,
      ...asked,
      ...echoes.filter(
        (reply) =>
          reply.state.sources.length > 0 ||
          (reply.state.content.length <= ECHO_CHARS && repeats(reply)),
      ),
    ].filter(({ status }) => status !== 'trashed');
    for (const each of [memory, ...others]) doomed.set(each.id, each);
    effects.push({
      type: 'forgotten',
      memory: memory.id,
      others: [...new Set(others.map(({ id }) => id))],
    });
  }
  const drafts = [...doomed.values()].map((memory) =>
    draftChange('memory', memory, { status: 'trashed' }, 'The user asked that it be forgotten.'),
  );
  return { drafts, result: effects };
}

async function earlierValues(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { id, slotKey }: StoredMemory,
): Promise<StoredMemory[]> {
  if (slotKey === null) return [];
  const { pages } = await openFactBook(ctx, db, scope, { slotKeys: [slotKey] });
  const line = new Set([id]);
  for (const later of line) {
    for (const page of pages) if (page.state.supersededBy === later) line.add(page.id);
  }
  return pages.flatMap((page) => (page.id !== id && line.has(page.id) && page.stored) || []);
}

/** The assistant's messages that cite one of these, or come right after one. */
async function findReplies(
  { codec }: Context,
  db: Queries,
  scope: Scope,
  memories: readonly StoredMemory[],
): Promise<StoredMemory[]> {
  const ids = memories.map(({ id }) => id);
  const placed = memories.filter(({ position }) => position !== null);
  const rows = await db.$queryRaw<Parameters<typeof openMemory>[1][]>`
    SELECT * FROM "Memory" WHERE id = ANY(ARRAY(
      SELECT "memoryId" FROM "Source" WHERE "sourceId" = ANY(${ids}::uuid[])
      UNION SELECT next.id FROM unnest(
        ${placed.map((m) => m.conversationKey)}::text[], ${placed.map((m) => m.position)}::int[]) said(c, p)
      JOIN "Memory" next ON next."scopeId" = ${scope.id} AND next."conversationKey" = c AND next.position = p + 1
    ))`;
  return rows
    .filter((row) => row.scopeId === scope.id && row.role === 'assistant')
    .map((row) => openMemory(codec, row))
    .filter(
      ({ state }) => state.sources.length === 0 || state.sources.some((id) => ids.includes(id)),
    );
}
