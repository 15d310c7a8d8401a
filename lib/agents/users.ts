import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { User, UserInput } from '@/lib/core/schemas/agent';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import { countActiveMemories } from './count-memories';
import { findBrowsingScopes } from './find-scopes';
import { ensureScope } from './open-scope';
import type { Scope } from './scope';

async function toUsers(ctx: Context, scopes: Scope[]): Promise<User[]> {
  const counts = await countActiveMemories(ctx, scopes);
  const rows = await ctx.db.scope.findMany({
    where: { id: { in: scopes.map(({ id }) => id) } },
    orderBy: { userId: 'asc' },
  });
  return rows.map((row) => ({
    id: row.userId,
    name: ctx.codec.open<{ name: string }>(row.body).name,
    memories: counts.get(row.id) ?? 0,
    createdAt: row.createdAt.toISOString(),
  }));
}

async function getUser(ctx: Context, agent: string, user: string): Promise<User> {
  const [found] = await toUsers(ctx, (await findBrowsingScopes(ctx, agent, { user })).scopes);
  if (!found) throw notFound('user', user);
  return found;
}

export async function listUsers(
  ctx: Context,
  agent: string,
  query: PageQuery,
): Promise<Page<User>> {
  const window = pageWindow(query);
  const scopes = (await findBrowsingScopes(ctx, agent)).scopes.filter(({ user }) => user !== null);
  const users = await toUsers(ctx, scopes.slice(window.skip, window.skip + window.take));
  return pageOf(users, scopes.length, window);
}

export async function putUser(
  ctx: Context,
  agent: string,
  user: string,
  { name }: UserInput,
): Promise<User> {
  const { id } = await ensureScope(ctx, { agent, user });
  if (name)
    await ctx.db.scope.updateMany({ where: { id }, data: { body: ctx.codec.seal({ name }) } });
  return getUser(ctx, agent, user);
}

/** Final: all that the agent holds about the user goes, with its history, their recalls and keys. */
export async function removeUser(ctx: Context, agent: string, user: string): Promise<User> {
  permitAddress(ctx.caller, 'admin', { agent, user });
  const [found] = await toUsers(ctx, (await findBrowsingScopes(ctx, agent, { user })).scopes);
  const where = { agentId: agent, userId: user };
  const [, recalls] = await ctx.db.$transaction([
    ctx.db.scope.deleteMany({ where }),
    ctx.db.recall.deleteMany({ where }),
    ctx.db.apiKey.deleteMany({ where }),
    // A preview keeps its proposals, which quote memories, outside any scope.
    ctx.db.sleep.deleteMany({ where: { agentId: agent, preview: true } }),
  ]);
  if (!found && recalls.count === 0) throw notFound('user', user);
  // A user who has only asked questions has no scope.
  return found ?? { id: user, name: user, memories: 0, createdAt: ctx.now().toISOString() };
}
