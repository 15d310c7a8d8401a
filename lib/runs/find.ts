// What a key may reach. A run spans agents, so it has no one scope:
// - a key limited to a user reaches the runs tied to that user, and no others;
// - a key limited to an agent reaches the runs that such a key made, and in other runs only the
//   tasks given to its agent, with only that agent's attempts.
import type { Context } from '@/lib/access/context';
import { permitAddress, permitRole } from '@/lib/access/permit';
import { notFound } from '@/lib/core/errors';
import type { Caller, Role } from '@/lib/core/schemas/access';
import type { Prisma } from '@/lib/db/generated/client';
import { openRun, openTask, type StoredRun, type StoredTask } from './stored';

/** Checks a user that the caller named for no agent in particular, or gives the one its key implies. */
export function permitRunUser(caller: Caller, role: Role, user?: string): string | null {
  return permitAddress(caller, role, { agent: caller.agent ?? '', user }).user;
}

export function visibleRuns({ agent, user }: Caller): Prisma.RunWhereInput {
  return { agentId: agent ?? undefined, userId: user ?? undefined };
}

export function visibleTasks({ agent, user }: Caller): Prisma.TaskWhereInput {
  return { agentId: agent ?? undefined, run: user === null ? undefined : { userId: user } };
}

export function visibleAttempts({ agent, user }: Caller): Prisma.AttemptWhereInput {
  return {
    agentId: agent ?? undefined,
    task: user === null ? undefined : { run: { userId: user } },
  };
}

export function seesWholeRun({ agent }: Caller, run: StoredRun): boolean {
  return agent === null || agent === run.agentId;
}

export async function findRun(ctx: Context, id: string, role: Role): Promise<StoredRun> {
  permitRole(ctx.caller, role);
  const row = await ctx.db.run.findFirst({ where: { id, ...visibleRuns(ctx.caller) } });
  if (!row) throw notFound('run', id);
  return openRun(ctx.codec, row);
}

export interface FoundTask {
  run: StoredRun;
  task: StoredTask;
}

export async function findTask(ctx: Context, id: string, role: Role): Promise<FoundTask> {
  permitRole(ctx.caller, role);
  const row = await ctx.db.task.findFirst({ where: { id, ...visibleTasks(ctx.caller) } });
  const run = row && (await ctx.db.run.findUnique({ where: { id: row.runId } }));
  if (!run) throw notFound('task', id);
  return { run: openRun(ctx.codec, run), task: openTask(ctx.codec, row) };
}
