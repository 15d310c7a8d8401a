import type { Context } from '@/lib/access/context';
import { findRecallScopes, findScopeById } from '@/lib/agents/find-scopes';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { Turn } from '@/lib/core/schemas/chat';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import type { Codec } from '@/lib/db/codec';
import type { Turn as TurnRow } from '@/lib/db/generated/client';
import type { Effect } from '@/lib/facts/learned';
import { showMemories } from '@/lib/memory/load-memories';

/** A turn's sealed `body`. It names memories by id, so that only its answers hold their words. */
export interface TurnBody extends Pick<
  Turn,
  'conversation' | 'answer' | 'withoutMemory' | 'reasoner' | 'notices' | 'recall'
> {
  messageId: string;
  /** The episode that holds a model's answer. */
  replyId: string | null;
  recalled: { id: string; number: number; outdated: boolean; cited: boolean; undone?: boolean }[];
  effects: (Effect & { undone?: boolean })[];
  unsureToForget: string[] | null;
}

export interface StoredTurn extends TurnBody {
  id: string;
  at: Date;
}

export function openTurn(codec: Codec, { id, at, body }: TurnRow): StoredTurn {
  return { ...codec.open<TurnBody>(body), id, at };
}

export function memoryIdsOf(turn: TurnBody): string[] {
  const ids = [
    turn.messageId,
    turn.replyId,
    ...turn.recalled.map(({ id }) => id),
    ...turn.effects.flatMap(({ memory, others }) => [memory, ...others]),
    ...(turn.unsureToForget ?? []),
  ];
  return [...new Set(ids.filter((id) => id !== null))];
}

export async function saveTurn(
  { codec }: Context,
  db: Queries,
  scope: Pick<Scope, 'id'>,
  { id, at, ...body }: StoredTurn,
): Promise<void> {
  const changing = { body: codec.seal(body), memoryIds: memoryIdsOf(body) };
  const conversationKey = codec.key(body.conversation);
  await db.turn.upsert({
    where: { id },
    create: { id, at, scopeId: scope.id, conversationKey, ...changing },
    update: changing,
    select: { id: true },
  });
}

export async function findTurn(
  ctx: Context,
  id: string,
): Promise<{ scope: Scope; turn: StoredTurn }> {
  const row = await ctx.db.turn.findUnique({ where: { id } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!scope) throw notFound('turn', id);
  return { scope, turn: openTurn(ctx.codec, row) };
}

/** With their memories as they are today. */
export async function showTurns(
  ctx: Context,
  scope: Scope,
  turns: readonly StoredTurn[],
): Promise<Turn[]> {
  const scopes = await findRecallScopes(ctx, addressOf(scope));
  const shown = await showMemories(ctx, scopes, [...new Set(turns.flatMap(memoryIdsOf))]);
  const byId = new Map(shown.map((memory) => [memory.id, memory]));
  const all = (ids: readonly string[]): Memory[] => ids.flatMap((id) => byId.get(id) ?? []);
  return turns.map(({ messageId, replyId, ...turn }) => ({
    ...turn,
    ...addressOf(scope),
    at: turn.at.toISOString(),
    message: byId.get(messageId) ?? null,
    recalled: turn.recalled.flatMap(({ id, undone = false, ...offered }) =>
      all([id]).map((memory) => ({ ...offered, memory, undone })),
    ),
    effects: turn.effects.map(({ type, memory, others, undone = false }) => ({
      type,
      memory: byId.get(memory ?? '') ?? null,
      others: all(others),
      undone,
    })),
    unsureToForget: all(turn.unsureToForget ?? []),
  }));
}

export async function showTurn(ctx: Context, scope: Scope, turn: StoredTurn): Promise<Turn> {
  return (await showTurns(ctx, scope, [turn]))[0]!;
}
