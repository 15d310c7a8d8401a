import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { LEARNED_KINDS } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '../load-memories';
import type { StoredMemory } from '../stored';

export function idsOf(memories: Iterable<{ id: string }>): string[] {
  return Array.from(memories, ({ id }) => id);
}

/** The memories of `scope` that have one of `ids` as a source, whether they list it or not. */
export async function loadDerived(
  ctx: Context,
  db: Queries,
  scope: Scope,
  ids: readonly string[],
): Promise<StoredMemory[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "memoryId" AS id FROM "Source" WHERE "sourceId" = ANY(${ids}::uuid[]) ORDER BY 1`;
  return loadMemories(ctx, db, [scope], idsOf(rows));
}

/** The messages of `scope` that one of `ids` came from. */
export async function loadSourceMessages(
  ctx: Context,
  db: Queries,
  scope: Scope,
  ids: readonly string[],
): Promise<StoredMemory[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "sourceId" AS id FROM "Source" WHERE "memoryId" = ANY(${ids}::uuid[]) ORDER BY 1`;
  const sources = await loadMemories(ctx, db, [scope], idsOf(rows));
  return sources.filter(({ kind }) => kind === 'episode');
}

/** An assistant's message has sources only when it cited them. */
export function isAnswer({ kind, role }: StoredMemory): boolean {
  return kind === 'episode' && role === 'assistant';
}

/** Whether the worker rewords it when its sources change. */
export function isRebuilt({ kind, state }: StoredMemory): boolean {
  return LEARNED_KINDS.some((learned) => learned === kind) && state.reasoner !== undefined;
}

/** Whether it is sleep's digest of other memories, which has nothing of its own. */
export function isSummary({ kind, state }: StoredMemory): boolean {
  return kind === 'note' && state.reasoner !== undefined;
}

/** Whether it is a fact with no other support than `ids`. */
export function restsOn({ kind, state }: StoredMemory, ids: ReadonlySet<string>): boolean {
  return kind === 'fact' && !state.corrected && state.sources.every((id) => ids.has(id));
}
