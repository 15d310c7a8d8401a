import type { Context } from '@/lib/access/context';
import { canSee, permitAddress, type Address } from '@/lib/access/permit';
import { invalidRequest, notFound } from '@/lib/core/errors';
import { prepared } from '@/lib/db/direct';
import { Prisma, type Agent as AgentRow } from '@/lib/db/generated/client';
import { addressOf, OWN, scopesOf, type Scope } from './scope';
import { readAgent, type StoredAgent } from './stored-agent';

type ScopeRow = AgentRow &
  Omit<Scope, 'id' | 'agent' | 'user'> & { scopeId: number; userId: string };

/** One round trip, since every request starts here. The agent's own scope comes first. */
async function readScopes(ctx: Context, where: Prisma.Sql): Promise<Scope[]> {
  const rows = await prepared(ctx.db).$queryRaw<ScopeRow[]>`
    SELECT a.*, s.id AS "scopeId", s."userId", s."activeDays", s."lastActiveDay"::text, s.revision,
      s.epoch, s.learning
    FROM "Scope" s JOIN "Agent" a ON a.id = s."agentId"
    WHERE ${where} ORDER BY s."userId"`;
  const agents = new Map(rows.map((row) => [row.id, row]));
  const opened = new Map([...agents].map(([id, row]) => [id, readAgent(ctx.codec, row)]));
  return rows.map((row) => ({
    id: row.scopeId,
    agent: opened.get(row.id) as StoredAgent,
    user: row.userId === OWN ? null : row.userId,
    activeDays: row.activeDays,
    lastActiveDay: row.lastActiveDay,
    revision: row.revision,
    epoch: row.epoch,
    learning: row.learning,
  }));
}

async function selectScopes(ctx: Context, where: Prisma.Sql): Promise<Scope[]> {
  return (await readScopes(ctx, where)).filter((scope) => canSee(ctx.caller, addressOf(scope)));
}

function publishersOf(agent: string): Prisma.Sql {
  return Prisma.sql`ARRAY(SELECT "publisherId" FROM "Subscription" WHERE "agentId" = ${agent})`;
}

/** The agent's own scope and the user's, as far as they exist. */
export function findRecallScopes(ctx: Context, address: Address): Promise<Scope[]> {
  const { agent, user } = permitAddress(ctx.caller, 'reader', address);
  return selectScopes(ctx, Prisma.sql`a.id = ${agent} AND s."userId" IN (${OWN}, ${user ?? OWN})`);
}

/**
 * What a recall at this address searches: `findRecallScopes`, then the own scopes of the agents that
 * it subscribes to. Those are for reading only, whatever the caller could do to them elsewhere.
 */
export async function findSearchedScopes(ctx: Context, address: Address): Promise<Scope[]> {
  const { agent, user } = permitAddress(ctx.caller, 'reader', address);
  const scopes = await readScopes(
    ctx,
    Prisma.sql`s."agentId" = ANY(${publishersOf(agent)} || ${agent}::text)
      AND s."userId" IN (${OWN}, ${user ?? OWN}) AND (s."agentId" = ${agent} OR s."userId" = ${OWN})`,
  );
  const subscribed = scopes.filter((scope) => scope.agent.id !== agent);
  return [...scopesOf(agent, scopes), ...subscribed.sort((one, other) => one.id - other.id)];
}

/** The own scopes of the agents that one subscribes to, if the caller may see that one. */
export async function findSubscribedScopes(ctx: Context, agent: string): Promise<Scope[]> {
  if (!canSee(ctx.caller, { agent, user: null })) return [];
  return readScopes(
    ctx,
    Prisma.sql`s."agentId" = ANY(${publishersOf(agent)}) AND s."userId" = ${OWN}`,
  );
}

export interface Browsing {
  agent: StoredAgent;
  scopes: Scope[];
}

/** One user's scope, the agent's own, or with neither all of the agent's that the caller may see. */
export async function findBrowsingScopes(
  ctx: Context,
  agentId: string,
  { user, own }: { user?: string; own?: boolean } = {},
): Promise<Browsing> {
  if (own && user !== undefined) {
    throw invalidRequest('own: cannot be combined with user.');
  }
  const address = permitAddress(ctx.caller, 'reader', { agent: agentId, user });
  const found =
    own || address.user !== null
      ? await findRecallScopes(ctx, address)
      : await selectScopes(ctx, Prisma.sql`a.id = ${agentId}`);
  if (!found[0]) throw notFound('agent', agentId);
  const wanted = own ? null : user;
  const scopes = found.filter((scope) => wanted === undefined || scope.user === wanted);
  return { agent: found[0].agent, scopes };
}

/** The scope of something found by id; null when the caller may not see it. */
export async function findScopeById(ctx: Context, id: number): Promise<Scope | null> {
  return (await selectScopes(ctx, Prisma.sql`s.id = ${id}`))[0] ?? null;
}
