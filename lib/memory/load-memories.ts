import type { Context } from '@/lib/access/context';
import { findScopeById, findSubscribedScopes } from '@/lib/agents/find-scopes';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import { prepared } from '@/lib/db/direct';
import type { Memory as MemoryRow } from '@/lib/db/generated/client';
import { openMemory, toMemory, type StoredMemory } from './stored';

/** In the order of `ids`. Those that are gone, or lie outside `scopes`, are left out. */
export async function loadMemories(
  ctx: Context,
  db: Queries,
  scopes: readonly Scope[],
  ids: readonly string[],
): Promise<StoredMemory[]> {
  if (ids.length === 0) return [];
  // Filtering by scope here would let the planner walk a whole scope for a handful of ids.
  const rows = await prepared(db).$queryRaw<
    MemoryRow[]
  >`SELECT * FROM "Memory" WHERE id = ANY(${ids}::uuid[])`;
  const permitted = new Set(scopes.map(({ id }) => id));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    const row = byId.get(id);
    return row && permitted.has(row.scopeId) ? [openMemory(ctx.codec, row)] : [];
  });
}

export async function loadMemory(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
): Promise<StoredMemory> {
  const [memory] = await loadMemories(ctx, db, [scope], [id]);
  if (!memory) throw notFound('memory', id);
  return memory;
}

/** The same, as callers see them, and with those that the scopes' agent reads by subscription. */
export async function showMemories(
  ctx: Context,
  scopes: readonly Scope[],
  ids: readonly string[],
): Promise<Memory[]> {
  const show = async (within: readonly Scope[]): Promise<Memory[]> => {
    const scopeOf = scopeFinder(within);
    const memories = await loadMemories(ctx, ctx.db, within, ids);
    return memories.map((memory) => toMemory(memory, scopeOf(memory.scopeId)));
  };
  const shown = await show(scopes);
  if (shown.length === ids.length || !scopes[0]) return shown;
  const subscribed = await findSubscribedScopes(ctx, scopes[0].agent.id);
  return subscribed.length === 0 ? shown : show([...scopes, ...subscribed]);
}

/** A key that is limited to a subscriber finds the publisher's own too. It is not permitted to change them. */
async function findReadableScope(ctx: Context, id: number): Promise<Scope | null> {
  const scope = await findScopeById(ctx, id);
  if (scope || ctx.caller.agent === null) return scope;
  return (await findSubscribedScopes(ctx, ctx.caller.agent)).find((each) => each.id === id) ?? null;
}

export async function findScopeOfMemory(ctx: Context, id: string): Promise<Scope> {
  const row = await ctx.db.memory.findUnique({ where: { id }, select: { scopeId: true } });
  const scope = row && (await findReadableScope(ctx, row.scopeId));
  if (!scope) throw notFound('memory', id);
  return scope;
}

export async function showMemory(ctx: Context, scope: Scope, id: string): Promise<Memory> {
  return toMemory(await loadMemory(ctx, ctx.db, scope, id), scope);
}

export async function getMemory(ctx: Context, id: string): Promise<Memory> {
  return showMemory(ctx, await findScopeOfMemory(ctx, id), id);
}
