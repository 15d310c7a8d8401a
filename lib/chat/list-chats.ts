import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { ChatQuery, ChatSummary, Turn, TurnQuery } from '@/lib/core/schemas/chat';
import type { Page } from '@/lib/core/schemas/common';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { openTurn, showTurns } from './stored-turn';

const TITLE_CHARS = 80;

async function findScope(ctx: Context, agent: string, user?: string): Promise<Scope | undefined> {
  const address = permitAddress(ctx.caller, 'reader', { agent, user });
  return (await findRecallScopes(ctx, address)).find((scope) => scope.user === address.user);
}

interface Row {
  name: string;
  first: string | null;
  turns: number;
  at: Date;
  total: number;
}

/** The conversations that were held in the built-in chat, the latest first. */
export async function listChats(
  ctx: Context,
  agent: string,
  query: ChatQuery,
): Promise<Page<ChatSummary>> {
  const window = pageWindow(query);
  const scope = await findScope(ctx, agent, query.user);
  if (!scope) return pageOf([], 0, window);
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT c.body AS name, t.turns, t.at, t.total, (
      SELECT body FROM "Memory" WHERE "scopeId" = ${scope.id} AND "conversationKey" = c."nameKey"
        AND role = 'user' AND status <> 'trashed' ORDER BY position LIMIT 1
    ) AS first
    FROM (
      SELECT "conversationKey", count(*)::int AS turns, max(at) AS at, count(*) OVER ()::int AS total
      FROM "Turn" WHERE "scopeId" = ${scope.id} GROUP BY 1
      ORDER BY 3 DESC, 1 OFFSET ${window.skip} LIMIT ${window.take}
    ) t JOIN "Conversation" c ON c."scopeId" = ${scope.id} AND c."nameKey" = t."conversationKey"
    ORDER BY t.at DESC`;
  const chats = rows.map(({ name, first, turns, at }) => ({
    id: ctx.codec.open<{ name: string }>(name).name,
    title: first && shorten(ctx.codec.open<MemoryState>(first).content, TITLE_CHARS),
    turns,
    at: at.toISOString(),
  }));
  return pageOf(chats, rows[0]?.total ?? 0, window);
}

/** The newest first. */
export async function listTurns(
  ctx: Context,
  agent: string,
  query: TurnQuery,
): Promise<Page<Turn>> {
  const window = pageWindow(query);
  const scope = await findScope(ctx, agent, query.user);
  if (!scope) return pageOf([], 0, window);
  const where = { scopeId: scope.id, conversationKey: ctx.codec.key(query.conversation) };
  const rows = await ctx.db.turn.findMany({ where, orderBy: { id: 'desc' }, ...window });
  const turns = await showTurns(
    ctx,
    scope,
    rows.map((row) => openTurn(ctx.codec, row)),
  );
  return pageOf(turns, await ctx.db.turn.count({ where }), window);
}
