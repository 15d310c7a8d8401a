import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import type { StoredAgent } from '@/lib/agents/stored-agent';
import type { Queries } from '@/lib/db/client';
import type { SleepMark } from '@/lib/db/generated/client';
import { unlearnedIn } from '../unlearned';

function settingsKeyOf(ctx: Context, { settings }: StoredAgent): string {
  return ctx.codec.key(JSON.stringify(settings));
}

/** The scopes in which a sleep can have anything to do, the agent's own first. Idle users cost nothing. */
export async function findDueScopes(ctx: Context, agent: StoredAgent): Promise<number[]> {
  const rows = await ctx.db.$queryRaw<{ id: number }[]>`
    SELECT s.id FROM "Scope" s LEFT JOIN "SleepMark" k ON k."scopeId" = s.id
    WHERE s."agentId" = ${agent.id} AND s.revision > 0 AND (
      (k.revision, k."activeDays", k."settingsKey")
        IS DISTINCT FROM (s.revision, s."activeDays", ${settingsKeyOf(ctx, agent)}::text)
      OR s.id IN (SELECT "scopeId" FROM "Memory" WHERE status = 'active' AND "expiresAt" <= ${ctx.now()})
    ) ORDER BY s."userId"`;
  return rows.map(({ id }) => id);
}

export async function writeMark(
  db: Queries,
  scope: Scope,
  fields: Partial<Omit<SleepMark, 'scopeId'>>,
): Promise<void> {
  const scopeId = scope.id;
  await db.sleepMark.upsert({ where: { scopeId }, create: { scopeId, ...fields }, update: fields });
}

/**
 * Lets later sleeps pass the scope by, unless something is left to learn, or someone else has
 * written to it since `begun`, which is how this sleep found it.
 */
export async function settleScope(ctx: Context, sleepId: string, begun: Scope): Promise<void> {
  const scope = await findScopeById(ctx, begun.id);
  if (!scope) return;
  const { id: scopeId, revision } = scope;
  const select = { id: true };
  const others = { scopeId, revision: { gt: begun.revision }, groupId: { not: sleepId } };
  if (await ctx.db.change.findFirst({ where: others, select })) return;
  if (await ctx.db.memory.count({ where: unlearnedIn([scopeId]) })) return;
  await writeMark(ctx.db, scope, {
    revision,
    tidiedRevision: revision,
    activeDays: begun.activeDays,
    settingsKey: settingsKeyOf(ctx, begun.agent),
  });
}
