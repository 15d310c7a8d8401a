import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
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
  const rows = await db.$queryRaw<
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

/** The same, as callers see them. */
export async function showMemories(
  ctx: Context,
  scopes: readonly Scope[],
  ids: readonly string[],
): Promise<Memory[]> {
  const scopeOf = scopeFinder(scopes);
  const memories = await loadMemories(ctx, ctx.db, scopes, ids);
  return memories.map((memory) => toMemory(memory, scopeOf(memory.scopeId)));
}

export async function findScopeOfMemory(ctx: Context, id: string): Promise<Scope> {
  const row = await ctx.db.memory.findUnique({ where: { id }, select: { scopeId: true } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!scope) throw notFound('memory', id);
  return scope;
}

export async function showMemory(ctx: Context, scope: Scope, id: string): Promise<Memory> {
  return toMemory(await loadMemory(ctx, ctx.db, scope, id), scope);
}

export async function getMemory(ctx: Context, id: string): Promise<Memory> {
  return showMemory(ctx, await findScopeOfMemory(ctx, id), id);
}
