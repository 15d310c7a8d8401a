import type { Context } from '@/lib/access/context';
import { findBrowsingScopes, findScopeById } from '@/lib/agents/find-scopes';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { EntryOutcome, Hold, HoldQuery, SleepEntry } from '@/lib/core/schemas/sleep';
import type { Hold as HoldRow } from '@/lib/db/generated/client';
import { pageEntries } from '../report/list-entries';
import { waitingIn } from './waiting-in';

/** Those that wait for a person, the oldest first. */
export async function listHolds(
  ctx: Context,
  agentId: string,
  query: HoldQuery,
): Promise<Page<Hold>> {
  const { scopes } = await findBrowsingScopes(ctx, agentId, query);
  const scopeOf = scopeFinder(scopes);
  const where = { ...waitingIn(scopes), sleepId: query.sleep };
  const window = pageWindow(query);
  const holds: Hold[] = [];
  for (const row of await ctx.db.hold.findMany({ where, orderBy: { id: 'asc' }, ...window })) {
    holds.push(await showHold(ctx, scopeOf(row.scopeId), row));
  }
  return pageOf(holds, await ctx.db.hold.count({ where }), window);
}

export async function listHeldEntries(
  ctx: Context,
  id: string,
  query: PageQuery,
): Promise<Page<SleepEntry>> {
  await findHold(ctx, id);
  return pageEntries(ctx, { holdId: id, outcome: 'held' }, query);
}

export async function findHold(ctx: Context, id: string): Promise<{ row: HoldRow; scope: Scope }> {
  const row = await ctx.db.hold.findUnique({ where: { id } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!row || !scope) throw notFound('hold', id);
  return { row, scope };
}

export async function showHold(ctx: Context, scope: Scope, row: HoldRow): Promise<Hold> {
  const groups = await ctx.db.sleepEntry.groupBy({
    by: ['outcome'],
    where: { holdId: row.id },
    _count: true,
  });
  const countOf = (outcome: EntryOutcome): number =>
    groups.find((group) => group.outcome === outcome)?._count ?? 0;
  return {
    id: row.id,
    sleep: row.sleepId,
    agent: scope.agent.id,
    user: scope.user,
    knowledge: row.knowledge,
    waiting: countOf('held'),
    applied: countOf('applied'),
    outdated: countOf('outdated'),
    createdAt: row.createdAt.toISOString(),
  };
}
