import type { Context } from '@/lib/access/context';
import { permitAddress, permitAgent } from '@/lib/access/permit';
import { DormouseError, invalidRequest, notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { MOST_SUBSCRIPTIONS, type Subscription } from '@/lib/core/schemas/subscription';
import type { Prisma } from '@/lib/db/generated/client';
import { countActiveMemories } from './count-memories';
import { findBrowsingScopes } from './find-scopes';
import { lockAgent } from './lock-agent';
import { ensureScope } from './open-scope';
import { OWN } from './scope';
import { readAgent } from './stored-agent';

async function findSubscriptions(
  ctx: Context,
  where: Prisma.SubscriptionWhereInput,
  window?: { skip: number; take: number },
): Promise<Subscription[]> {
  const rows = await ctx.db.subscription.findMany({
    where,
    include: { agent: true, publisher: { include: { scopes: { where: { userId: OWN } } } } },
    orderBy: [{ publisherId: 'asc' }, { agentId: 'asc' }],
    ...window,
  });
  const scopes = rows.flatMap(({ publisher }) => publisher.scopes);
  const counts = await countActiveMemories(ctx, scopes);
  return rows.map(({ agent, publisher, createdAt }) => ({
    agent: agent.id,
    agentName: readAgent(ctx.codec, agent).name,
    publisher: publisher.id,
    publisherName: readAgent(ctx.codec, publisher).name,
    memories: counts.get(publisher.scopes[0]?.id ?? 0) ?? 0,
    createdAt: createdAt.toISOString(),
  }));
}

/** Whom an agent reads, or who reads it. A subscriber that the caller may not see is left out. */
export async function listSubscriptions(
  ctx: Context,
  agent: string,
  side: 'subscriber' | 'publisher',
  query: PageQuery,
): Promise<Page<Subscription>> {
  const window = pageWindow(query);
  await findBrowsingScopes(ctx, agent, { own: true });
  const where =
    side === 'subscriber'
      ? { agentId: agent }
      : { publisherId: agent, agentId: ctx.caller.agent ?? undefined };
  const items = await findSubscriptions(ctx, where, window);
  return pageOf(items, await ctx.db.subscription.count({ where }), window);
}

/** It opens the publisher to every key of the subscriber, so it takes a caller who may read both. */
function permitSubscription({ caller }: Context, agent: string, publisher: string): void {
  permitAgent(caller, 'curator', agent);
  permitAddress(caller, 'reader', { agent: publisher });
}

/** A second time changes nothing. */
export async function subscribe(
  ctx: Context,
  agentId: string,
  publisherId: string,
): Promise<Subscription> {
  permitSubscription(ctx, agentId, publisherId);
  if (agentId === publisherId) {
    throw invalidRequest('publisher: an agent cannot subscribe to itself.');
  }
  await findBrowsingScopes(ctx, publisherId, { own: true });
  await ensureScope(ctx, { agent: agentId });
  const pair = { agentId, publisherId };
  await ctx.db.$transaction(async (tx) => {
    // In order, so that two agents can subscribe to each other at once.
    for (const id of [agentId, publisherId].sort()) {
      if (!(await lockAgent(tx, id))) throw notFound('agent', id);
    }
    const others = { agentId, publisherId: { not: publisherId } };
    if ((await tx.subscription.count({ where: others })) >= MOST_SUBSCRIPTIONS) {
      const why = `An agent can subscribe to at most ${MOST_SUBSCRIPTIONS} others.`;
      throw new DormouseError('conflict', why);
    }
    await tx.subscription.createMany({
      data: { ...pair, createdAt: ctx.now() },
      skipDuplicates: true,
    });
  });
  const [made] = await findSubscriptions(ctx, pair);
  if (!made) throw notFound('subscription to', publisherId);
  return made;
}

export async function unsubscribe(
  ctx: Context,
  agentId: string,
  publisherId: string,
): Promise<Subscription> {
  permitSubscription(ctx, agentId, publisherId);
  const where = { agentId, publisherId };
  const [found] = await findSubscriptions(ctx, where);
  if (!found) throw notFound('subscription to', publisherId);
  await ctx.db.subscription.deleteMany({ where });
  return found;
}
