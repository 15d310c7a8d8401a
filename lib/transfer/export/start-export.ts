import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { findBrowsingScopes, findRecallScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import type { Download } from '@/lib/core/download';
import { invalidRequest, notFound } from '@/lib/core/errors';
import type { ExportQuery, UserExportQuery } from '@/lib/core/schemas/export';
import { flushRecalls } from '@/lib/recall/recall-log';
import { runsOfUser } from './read-traces';
import type { Snapshot } from './snapshot';
import { writeExport } from './write-export';

/** All that the caller may see of an agent, or of one user and the agent's own. The own comes first. */
async function findScopes(ctx: Context, agent: string, only: string | null): Promise<Scope[]> {
  if (only === null) return (await findBrowsingScopes(ctx, agent)).scopes;
  const scopes = await findRecallScopes(ctx, { agent, user: only });
  if (scopes.length === 0) throw notFound('agent', agent);
  return scopes;
}

function snapshotsOf(ctx: Context, scopes: Scope[], wanted: (scope: Scope) => boolean): Snapshot[] {
  const own = new Map(scopes.flatMap((s) => (s.user === null ? [[s.agent.id, s] as const] : [])));
  return scopes.filter(wanted).map((scope) => ({ ctx, scope, own: own.get(scope.agent.id)! }));
}

/** A misspelt id must not give an empty file that passes for "nothing is held". */
async function checkKnown(ctx: Context, agent: string | null, user: string): Promise<void> {
  await flushRecalls(ctx);
  const select = { id: true };
  const known =
    (await ctx.db.recall.findFirst({
      where: { agentId: agent ?? undefined, userId: user },
      select,
    })) ?? (await ctx.db.run.findFirst({ where: runsOfUser(ctx, agent, user), select }));
  if (!known) throw notFound('user', user);
}

export async function exportAgent(
  ctx: Context,
  agent: string,
  query: ExportQuery,
): Promise<Download> {
  const { format, anonymise = false } = query;
  const address = permitAddress(ctx.caller, 'reader', { agent, user: query.user });
  if (format === 'pack' && query.user !== undefined) {
    throw invalidRequest("user: a pack holds only the agent's own knowledge.");
  }
  const user = format === 'pack' ? null : address.user;
  // One user's words can name another, so anonymising looks at all.
  const scopes = await findScopes(ctx, agent, anonymise ? null : address.user);
  const isWhole = user === null && format !== 'pack';
  const snapshots = snapshotsOf(ctx, scopes, (scope) => isWhole || scope.user === user);
  if (user !== null && snapshots.length === 0) await checkKnown(ctx, agent, user);
  return writeExport(ctx, { agent, user, format, anonymise, snapshots, acquainted: scopes });
}

/** All that is held about one user, by every agent that the caller may see. */
export async function exportUser(
  ctx: Context,
  user: string,
  query: UserExportQuery,
): Promise<Download> {
  const { format, anonymise = false } = query;
  const { agent } = ctx.caller;
  permitAddress(ctx.caller, 'reader', { agent: agent ?? '', user });
  const holders = await ctx.db.agent.findMany({
    where: { id: agent ?? undefined, scopes: { some: { userId: user } } },
    select: { id: true },
    orderBy: { id: 'asc' },
  });
  let scopes: Scope[] = [];
  for (const { id } of holders)
    scopes = scopes.concat(await findScopes(ctx, id, anonymise ? null : user));
  const snapshots = snapshotsOf(ctx, scopes, (scope) => scope.user === user);
  if (snapshots.length === 0) await checkKnown(ctx, agent, user);
  return writeExport(ctx, { agent, user, format, anonymise, snapshots, acquainted: scopes });
}
