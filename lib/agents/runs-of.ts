import type { Context } from '@/lib/access/context';
import type { Prisma } from '@/lib/db/generated/client';

/** The runs in which an agent has, or has had, a part. */
export function involving(agentId: string): Prisma.RunWhereInput {
  const tasks = { some: { OR: [{ agentId }, { attempts: { some: { agentId } } }] } };
  return { OR: [{ agentId }, { tasks }] };
}

/**
 * For `removeUser`'s transaction: the user's runs in which the agent has a part. Those that name no
 * agent at all go too, unless the caller is limited to one and so cannot see them.
 */
export function deleteRunsOfUser(
  { db, caller }: Context,
  agentId: string,
  userId: string,
): Prisma.PrismaPromise<Prisma.BatchPayload> {
  const nobodys = { agentId: null, tasks: { every: { agentId: null } } };
  const OR = caller.agent === null ? [involving(agentId), nobodys] : [involving(agentId)];
  return db.run.deleteMany({ where: { userId, OR } });
}
