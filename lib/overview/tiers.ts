import type { Context } from '@/lib/access/context';
import { countActiveMemories } from '@/lib/agents/count-memories';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { Memory, Tier } from '@/lib/core/schemas/memory';
import type { TierQuery, Tiers } from '@/lib/core/schemas/tiers';
import { showMemories } from '@/lib/memory/load-memories';
import { promptPreamble } from '@/lib/recall/tiers/prompt-preamble';

/** What was named for working memory and found no room in it counts as archival. */
const STORED_AS: Record<'archival' | 'overflow', Tier[]> = {
  archival: ['working', 'archival'],
  overflow: ['overflow'],
};

interface Opened {
  /** Those of a recall at this address. */
  scopes: Scope[];
  /** The address's own, which has a budget of its own below working memory. Null until its first write. */
  scopeId: number | null;
  workingIds: string[];
  tiers: Tiers;
}

async function openTiers(ctx: Context, agent: string, user?: string): Promise<Opened> {
  const scopes = await findRecallScopes(ctx, { agent, user });
  if (!scopes[0]) throw notFound('agent', agent);
  const { settings, persona } = scopes[0].agent;
  const addressed = scopes.filter((scope) => scope.user === (user ?? ctx.caller.user));
  const scopeId = addressed[0]?.id ?? null;
  const { working, index, persona: text } = await promptPreamble(ctx, scopes);
  const workingIds = working.map(({ id }) => id);
  const [archival] = await ctx.db.$queryRaw<[{ memories: number; bytes: number }]>`
    SELECT count(*)::int AS memories, coalesce(sum("promptBytes"), 0)::float8 AS bytes FROM "Memory"
    WHERE "scopeId" = ${scopeId} AND tier = ANY(${STORED_AS.archival}::"Tier"[])
      AND status = 'active' AND id <> ALL(${workingIds}::uuid[])`;
  const [active = 0] = (await countActiveMemories(ctx, addressed)).values();
  const placed = archival.memories + working.filter((each) => each.scopeId === scopeId).length;
  const tiers: Tiers = {
    persona: { text, bytes: Buffer.byteLength(persona), budgetBytes: settings.personaBytes },
    working: {
      index,
      memories: working.length,
      bytes: working.reduce(
        (sum, each) => sum + each.promptBytes,
        Buffer.byteLength(index.join('')),
      ),
      budgetBytes: settings.workingBytes,
    },
    archival: { ...archival, budgetBytes: settings.archivalBytes },
    overflow: { memories: Math.max(0, active - placed) },
  };
  return { scopes, scopeId, workingIds, tiers };
}

export async function getTiers(ctx: Context, agent: string, user?: string): Promise<Tiers> {
  return (await openTiers(ctx, agent, user)).tiers;
}

/** Working memory in its order of claim, and the other tiers from the newest. */
export async function listTier(
  ctx: Context,
  agent: string,
  query: TierQuery,
): Promise<Page<Memory>> {
  const window = pageWindow(query);
  const end = window.skip + window.take;
  const { scopes, scopeId, workingIds, tiers } = await openTiers(ctx, agent, query.user);
  const rows =
    query.tier === 'working'
      ? workingIds.slice(window.skip, end).map((id) => ({ id }))
      : await ctx.db.$queryRaw<{ id: string }[]>`
        SELECT m.id FROM unnest(${STORED_AS[query.tier]}::"Tier"[]) AS t(tier), LATERAL (
          SELECT id FROM "Memory" WHERE "scopeId" = ${scopeId} AND tier = t.tier
            AND status = 'active' AND id <> ALL(${workingIds}::uuid[])
          ORDER BY id DESC LIMIT ${end}
        ) m ORDER BY m.id DESC LIMIT ${window.take} OFFSET ${window.skip}`;
  const memories = await showMemories(
    ctx,
    scopes,
    rows.map(({ id }) => id),
  );
  return pageOf(memories, tiers[query.tier].memories, window);
}
