import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { TopicState } from '@/lib/core/schemas/change';
import { themeOfLabel } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { openRow, type Stored } from '../stored';

export async function findScopeOfTopic(ctx: Context, id: string): Promise<Scope> {
  const row = await ctx.db.topic.findUnique({ where: { id }, select: { scopeId: true } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!scope) throw notFound('topic', id);
  return scope;
}

export async function loadTopic(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
): Promise<Stored<TopicState>> {
  const row = await db.topic.findUnique({ where: { id, scopeId: scope.id, status: 'active' } });
  if (!row) throw notFound('topic', id);
  return openRow<TopicState, typeof row>(ctx.codec, row);
}

/** Names are compared as sleep compares them, without case and punctuation. */
export async function findTopicNamed(
  ctx: Context,
  db: Queries,
  scope: Scope,
  name: string,
): Promise<Stored<TopicState> | undefined> {
  const rows = await db.topic.findMany({ where: { scopeId: scope.id, status: 'active' } });
  return rows
    .map((row) => openRow<TopicState, typeof row>(ctx.codec, row))
    .find(({ state }) => themeOfLabel(state.name) === themeOfLabel(name));
}
