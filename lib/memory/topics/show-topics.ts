import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { scopeFinder, type Scope } from '@/lib/agents/scope';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { TopicState } from '@/lib/core/schemas/change';
import type { Page } from '@/lib/core/schemas/common';
import type { Topic, TopicQuery } from '@/lib/core/schemas/topic';
import type { Prisma } from '@/lib/db/generated/client';
import { GENERALISATIONS } from '../graph/candidates';

type Selection = Pick<Prisma.TopicFindManyArgs, 'where' | 'skip' | 'take'>;

function activeIn(scopes: readonly Scope[]): { scopeId: { in: number[] }; status: 'active' } {
  return { scopeId: { in: scopes.map(({ id }) => id) }, status: 'active' };
}

/** The active topics of these scopes as callers see them, the oldest first. */
export async function showTopics(
  ctx: Context,
  scopes: readonly Scope[],
  { where, ...window }: Selection,
): Promise<Topic[]> {
  const rows = await ctx.db.topic.findMany({
    ...window,
    where: { ...where, ...activeIn(scopes) },
    orderBy: { id: 'asc' },
  });
  if (rows.length === 0) return [];
  const counts = await ctx.db.memory.groupBy({
    by: ['topicId'],
    where: {
      ...activeIn(scopes),
      kind: { in: GENERALISATIONS },
      topicId: { in: rows.map(({ id }) => id) },
    },
    _count: true,
  });
  const countOf = new Map(counts.map(({ topicId, _count }) => [topicId, _count]));
  const scopeOf = scopeFinder(scopes);
  return rows.map(({ id, scopeId, version, body }) => ({
    id,
    user: scopeOf(scopeId).user,
    version,
    name: ctx.codec.open<TopicState>(body).name,
    concepts: countOf.get(id) ?? 0,
  }));
}

export async function listTopics(
  ctx: Context,
  agent: string,
  query: TopicQuery,
): Promise<Page<Topic>> {
  const { scopes } = await findBrowsingScopes(ctx, agent, query);
  const window = pageWindow(query);
  const total = await ctx.db.topic.count({ where: activeIn(scopes) });
  return pageOf(await showTopics(ctx, scopes, window), total, window);
}
