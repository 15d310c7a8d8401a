import { asWorker, type Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import type { Entry } from '@/lib/core/search/entry';
import type { Secret } from '@/lib/core/text/secret';
import type { Queries } from '@/lib/db/client';
import { idsOf } from '@/lib/memory/curate/lineage';
import type { StoredMemory } from '@/lib/memory/stored';
import { findFollowers, allOf, type Doomed } from './find-doomed';
import { narrowToScope } from './find-secret';
import { findInHistory, findQuoters } from './find-suspects';
import type { Survey } from './plan-erasure';

interface Inquiry {
  home: Scope;
  doomed: Doomed;
  wording: Secret;
  predecessors: Map<string, Entry[]>;
  /** Whether a message was the query of a recall that returned it. */
  wasAsked: (message: string) => boolean;
  /** A preview tells only of what things say today. */
  withHistory: boolean;
}

interface Surveys {
  home: Survey;
  /** When the memory is the agent's own: its users' and subscribers' scopes, which can quote it. */
  others: Survey[];
}

/** The slow reading that an erase needs. It locks nothing. */
export async function surveyScopes(
  ctx: Context,
  inquiry: Inquiry,
  { subscribers, alsoGone }: { subscribers: Scope[]; alsoGone: string[] },
): Promise<Surveys> {
  const { home, doomed, wording, wasAsked } = inquiry;
  const all = allOf(doomed);
  const { scopes } = await findBrowsingScopes(ctx, home.agent.id, { own: home.user !== null });
  const rest = scopes.filter(({ id }) => id !== home.id);
  if (home.user !== null) {
    // What the agent knows for everyone is no secret of one user's.
    const [own = home] = rest;
    const gone = new Set([...idsOf(all), ...alsoGone]);
    const { secret } = await narrowToScope(ctx, own, wording, gone, wasAsked);
    return { home: await surveyScope(ctx, inquiry, home, secret, all), others: [] };
  }
  const first = await surveyScope(ctx, inquiry, home, wording, all);
  const others: Survey[] = [];
  for (const scope of [...rest, ...subscribers]) {
    const followers = await findFollowersIn(ctx, ctx.db, scope, doomed);
    others.push(await surveyScope(ctx, inquiry, scope, first.secret, [...all, ...followers]));
  }
  return { home: first, others };
}

/**
 * All scopes of the agents that read this one, or that read one of these memories before they
 * unsubscribed, whether or not the caller may see them.
 */
export async function findSubscribers(ctx: Context, home: Scope, gone: string[]): Promise<Scope[]> {
  if (home.user !== null) return [];
  const agent = home.agent.id;
  const rows = await ctx.db.$queryRaw<{ agentId: string }[]>`
    SELECT "agentId" FROM "Subscription" WHERE "publisherId" = ${agent}
    UNION SELECT "agentId" FROM "Recall" WHERE "agentId" <> ${agent} AND "memoryIds" && ${gone}::uuid[]
    UNION SELECT s."agentId" FROM "Turn" t JOIN "Scope" s ON s.id = t."scopeId"
      WHERE s."agentId" <> ${agent} AND t."memoryIds" && ${gone}::uuid[]`;
  const found = await Promise.all(
    rows.map((row) => findBrowsingScopes(asWorker(ctx), row.agentId)),
  );
  return found.flatMap(({ scopes }) => scopes);
}

export function findFollowersIn(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { roots, messages, followers }: Doomed,
): Promise<StoredMemory[]> {
  return findFollowers(ctx, db, scope, idsOf([...roots, ...followers]), idsOf(messages));
}

async function surveyScope(
  ctx: Context,
  { predecessors, wasAsked, withHistory }: Inquiry,
  scope: Scope,
  wording: Secret,
  all: StoredMemory[],
): Promise<Survey> {
  const ids = idsOf(all);
  const { secret, knowers } = await narrowToScope(ctx, scope, wording, new Set(ids), wasAsked);
  const gone = new Map(ids.map((id) => [id, undefined]));
  const taint = { secret, gone, derived: new Set<string>() };
  const suspects = [
    ...(await findQuoters(ctx, scope, taint)),
    ...idsOf(ids.flatMap((id) => predecessors.get(id) ?? [])),
    ...(withHistory ? await findInHistory(ctx, scope, taint) : []),
  ];
  return { scope, secret, suspects, knowers };
}
