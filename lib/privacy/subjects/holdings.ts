import { involving } from '@/lib/agents/runs-of';
import { OWN } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';

/** An agent with all its users, one user of one agent, or a user in every agent. */
export type Subject = ({ agent: string; user?: undefined } | { agent?: string; user: string }) & {
  /** Whoever erases it is limited to the agent, and so reaches nothing of any other. */
  limited?: boolean;
};

/** Where all that is held about a subject lies. */
interface Holdings {
  scopes: Prisma.ScopeWhereInput;
  recalls: Prisma.RecallWhereInput;
  runs: Prisma.RunWhereInput;
  /** Runs that stay, and lose only the agent's part. */
  sharedRuns: Prisma.RunWhereInput | null;
  /** Keys and people that are limited to it. */
  callers: Prisma.ApiKeyWhereInput & Prisma.PersonWhereInput;
}

/** With `until`, what was made after that time is left out. */
export async function holdingsOf(db: Queries, subject: Subject, until?: Date): Promise<Holdings> {
  const { agent: agentId, user: userId } = subject;
  const createdAt = until && { lte: until };
  const concerned = { ...runsOf(subject), createdAt };
  return {
    scopes: { agentId, userId, createdAt },
    recalls: { agentId, userId, at: createdAt },
    runs: subject.limited ? { agentId, userId, createdAt } : concerned,
    sharedRuns: subject.limited ? concerned : null,
    callers: { ...(await callersOf(db, subject)), createdAt },
  };
}

function runsOf({ agent, user }: Subject): Prisma.RunWhereInput {
  // In a run that is tied to no user, the agent's tasks stay, without an agent.
  if (user === undefined) {
    return { OR: [{ agentId: agent }, { userId: { not: OWN }, ...involving(agent) }] };
  }
  if (agent === undefined) return { userId: user };
  // Those that name no agent at all go too.
  const nobodys = { agentId: null, tasks: { every: { agentId: null } } };
  return { userId: user, OR: [involving(agent), nobodys] };
}

/** One that is limited to the user in every agent goes with the last agent that knows them. */
async function callersOf(
  db: Queries,
  { agent: agentId, user: userId, limited }: Subject,
): Promise<Holdings['callers']> {
  if (agentId === undefined || userId === undefined || limited) {
    return { agentId, userId };
  }
  const isKnownElsewhere = await db.scope.count({ where: { userId, agentId: { not: agentId } } });
  return isKnownElsewhere ? { agentId, userId } : { userId, OR: [{ agentId }, { agentId: null }] };
}
