import type { Context } from '@/lib/access/context';
import { type Scope } from '@/lib/agents/scope';
import { replaceCitations } from '@/lib/core/chat/citations';
import { addMessages } from '@/lib/memory/add-messages';
import { redacted } from './redact-turns';
import { memoryIdsOf, saveTurn, type StoredTurn } from './stored-turn';

/** Stores an answered turn, without what was erased while it was being answered. */
export async function storeAnswer(
  ctx: Context,
  scope: Scope,
  turn: StoredTurn,
): Promise<StoredTurn> {
  const ids = memoryIdsOf(turn);
  const rows = await ctx.db.memory.findMany({ where: { id: { in: ids } }, select: { id: true } });
  const erasedMeanwhile = new Set(ids.filter((id) => !rows.some((row) => row.id === id)));
  const kept = redacted(turn, erasedMeanwhile);
  const stored = { ...kept, replyId: kept.replyId ?? (await storeReply(ctx, scope, kept)) };
  await saveTurn(ctx, ctx.db, scope, stored);
  return stored;
}

/**
 * A model's answer can hold something new, so it is an episode too. Its sources are what it told
 * of, by which it is outdated, forgotten or erased with them. A local answer only repeats memory.
 */
async function storeReply(ctx: Context, scope: Scope, turn: StoredTurn): Promise<string | null> {
  const content = replaceCitations(turn.answer, () => '');
  const tellsOfForgotten =
    turn.unsureToForget || turn.effects.some(({ type }) => type === 'forgotten');
  if (
    turn.reasoner === 'local' ||
    tellsOfForgotten ||
    turn.notices.some(({ type }) => type === 'stopped') ||
    !content.trim()
  )
    return null;
  const cited = turn.recalled.filter((each) => each.cited).map(({ id }) => id);
  // What is read by subscription must not be copied, or its publisher could not take it back.
  const where = { id: { in: cited }, scope: { agentId: { not: scope.agent.id } } };
  if ((await ctx.db.memory.count({ where })) > 0) return null;
  const sources = [turn.messageId, ...cited, ...turn.effects.flatMap(({ memory }) => memory ?? [])];
  const messages = [{ role: 'assistant' as const, content, sources }];
  const { result } = await addMessages(ctx, scope, { conversation: turn.conversation, messages });
  return result[0] ?? null;
}
