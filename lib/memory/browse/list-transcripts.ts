import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import { scopeFinder } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { TranscriptsQuery, TranscriptSummary } from '@/lib/core/schemas/browse';
import type { Page } from '@/lib/core/schemas/common';
import type { MemoryState } from '@/lib/core/schemas/memory';

const OPENING_CHARS = 200;

interface Row {
  id: string;
  scopeId: number;
  body: string;
  messages: number;
  firstAt: Date;
  lastAt: Date;
  total: number;
}

/** The conversations that hold a message outside the trash, the last spoken in first. */
export async function listTranscripts(
  ctx: Context,
  agent: string,
  query: TranscriptsQuery,
): Promise<Page<TranscriptSummary>> {
  const window = pageWindow(query);
  const { scopes } = await findBrowsingScopes(ctx, agent, query);
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT page.*, opening.* FROM (
      SELECT "scopeId", "conversationKey", count(*)::int AS messages, min(at) AS "firstAt",
        max(at) AS "lastAt", count(*) OVER ()::int AS total
      FROM "Memory"
      WHERE "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[])
        AND "conversationKey" IS NOT NULL AND status <> 'trashed'
      GROUP BY 1, 2 ORDER BY "lastAt" DESC, 1, 2 OFFSET ${window.skip} LIMIT ${window.take}
    ) page, LATERAL (
      SELECT id, body FROM "Memory"
      WHERE "scopeId" = page."scopeId" AND "conversationKey" = page."conversationKey"
        AND status <> 'trashed'
      ORDER BY position LIMIT 1
    ) opening
    ORDER BY "lastAt" DESC, 1, 2`;
  const scopeOf = scopeFinder(scopes);
  const items = rows.map(({ id, scopeId, body, messages, firstAt, lastAt }) => {
    const { conversation = '', content } = ctx.codec.open<MemoryState>(body);
    return {
      id,
      name: conversation,
      user: scopeOf(scopeId).user,
      opening: shorten(content, OPENING_CHARS),
      messages,
      firstAt: firstAt.toISOString(),
      lastAt: lastAt.toISOString(),
    };
  });
  return pageOf(items, rows[0]?.total ?? 0, window);
}
