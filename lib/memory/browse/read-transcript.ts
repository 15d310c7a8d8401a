import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { pageWindow } from '@/lib/core/paging';
import type { TranscriptMessage, TranscriptQuery } from '@/lib/core/schemas/browse';
import type { Page } from '@/lib/core/schemas/common';
import { showMemories } from '../load-memories';

const FACTS_PER_MESSAGE = 20;

/** A conversation's messages in order, each with the facts that were learned from it. */
export async function readTranscript(
  ctx: Context,
  agent: string,
  query: TranscriptQuery,
): Promise<Page<TranscriptMessage>> {
  const { skip: position, take } = pageWindow(query);
  const user = query.user ?? ctx.caller.user ?? undefined;
  const { scopes } = await findBrowsingScopes(ctx, agent, { user, own: user === undefined });
  if (!scopes[0]) return { items: [], total: 0, nextCursor: null };
  const where = {
    scopeId: scopes[0].id,
    conversationKey: ctx.codec.key(query.conversation),
    status: { not: 'trashed' as const },
  };
  const rows = await ctx.db.memory.findMany({
    where: { ...where, position: { gte: position } },
    orderBy: { position: 'asc' },
    take: take + 1,
    select: { id: true, position: true },
  });
  const ids = rows.slice(0, take).map(({ id }) => id);
  const links = await ctx.db.$queryRaw<{ message: string; fact: string }[]>`
    SELECT message::text, fact.id AS fact FROM unnest(${ids}::uuid[]) AS message, LATERAL (
      SELECT m.id FROM "Source" s JOIN "Memory" m ON m.id = s."memoryId"
      WHERE s."sourceId" = message AND m.kind = 'fact' AND m."scopeId" = ${where.scopeId}
      ORDER BY m.id LIMIT ${FACTS_PER_MESSAGE}
    ) fact`;
  const facts = await showMemories(ctx, scopes, [...new Set(links.map(({ fact }) => fact))]);
  const factOf = new Map(facts.map((fact) => [fact.id, fact]));
  const items = (await showMemories(ctx, scopes, ids)).map((message) => ({
    ...message,
    facts: links.flatMap((link) => (link.message === message.id && factOf.get(link.fact)) || []),
  }));
  const nextCursor = rows[take] ? String(rows[take].position) : null;
  return { items, total: await ctx.db.memory.count({ where }), nextCursor };
}
