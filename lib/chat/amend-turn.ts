import type { Context } from '@/lib/access/context';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { isCurrentFact } from '@/lib/core/facts/forgetting';
import type { Turn, TurnUndo } from '@/lib/core/schemas/chat';
import { forgetMemories } from '@/lib/facts/forget-memories';
import type { Effect } from '@/lib/facts/learned';
import { findScopeOfMemory, loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { undoLogged } from '@/lib/memory/undo-group';
import { withdrawUse } from '@/lib/memory/withdraw-use';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange, type MemoryDraft } from '@/lib/memory/write/drafts';
import { findTurn, saveTurn, showTurn, type StoredTurn } from './stored-turn';

const REASON = 'It was undone in chat.';
const CHANGED_SINCE = 'This has changed again since. Undo the later change first.';

/** Takes back one thing that a turn did. A second time changes nothing. */
export async function undoInTurn(ctx: Context, id: string, undo: TurnUndo): Promise<Turn> {
  const { scope: found, turn } = await findTurn(ctx, id);
  const scope = await openFoundScope(ctx, found, 'curator');
  const effect = turn.effects[undo.effect ?? -1];
  const cited = turn.recalled.find((each) => each.id === undo.used && each.cited);
  if (effect) {
    if (!effect.undone) await undoEffect(ctx, scope, turn, effect);
    effect.undone = true;
  } else if (cited) {
    const home = await findScopeOfMemory(ctx, cited.id);
    const use = { occasionId: turn.recall ?? turn.id, memoryId: cited.id };
    // A memory that was read by subscription was not strengthened.
    if (home.agent.id === scope.agent.id)
      await withdrawUse(ctx, await openFoundScope(ctx, home), use);
    cited.undone = true;
  } else {
    const why = undo.used ? 'used: this turn did not cite it' : 'effect: this turn has no such one';
    throw invalidRequest(`${why}.`);
  }
  await saveTurn(ctx, ctx.db, scope, turn);
  return showTurn(ctx, scope, turn);
}

async function undoEffect(
  ctx: Context,
  scope: Scope,
  turn: StoredTurn,
  effect: Effect,
): Promise<void> {
  const ids = [effect.memory ?? [], effect.others].flat();
  const isUndone =
    effect.type === 'forgotten' || effect.type === 'confirmed'
      ? (await undoLogged(ctx, { groupId: turn.id, entityId: { in: ids } }, REASON)).size > 0
      : await unlearn(ctx, scope, turn, effect);
  if (!isUndone) throw new DormouseError('conflict', CHANGED_SINCE);
  // Reading the message again, as a retry or a relearning would, must not do it once more.
  await ctx.db.memory.updateMany({ where: { id: turn.messageId }, data: { extraction: null } });
}

async function unlearn(
  ctx: Context,
  scope: Scope,
  turn: StoredTurn,
  effect: Effect,
): Promise<boolean> {
  const ids = [effect.memory ?? [], effect.others].flat();
  const { result } = await commitChanges(ctx, scope, { cause: 'undo' }, async (db) => {
    const memories = await loadMemories(ctx, db, [scope], ids);
    const drafts = memories.flatMap((memory) =>
      memory.id === effect.memory
        ? draftUnlearning(memory)
        : draftReinstating(memory, effect.memory ?? turn.messageId),
    );
    return { drafts, result: drafts.length > 0 };
  });
  return result;
}

function draftUnlearning(fact: StoredMemory): MemoryDraft {
  if (!isCurrentFact(fact)) throw new DormouseError('conflict', CHANGED_SINCE);
  return draftChange('memory', fact, { status: 'trashed' }, REASON);
}

function draftReinstating(fact: StoredMemory, replacedBy: string): MemoryDraft[] {
  const { supersededBy, ...state } = fact.state;
  if (fact.status !== 'superseded' || supersededBy !== replacedBy) return [];
  return [
    {
      ...draftChange('memory', fact, {}, REASON),
      after: { ...state, status: 'active', validTo: null },
    },
  ];
}

/** Answers a turn's "which one shall I forget?". */
export async function forgetInTurn(ctx: Context, id: string, memory: string): Promise<Turn> {
  const { scope: found, turn } = await findTurn(ctx, id);
  const scope = await openFoundScope(ctx, found);
  if (!turn.unsureToForget?.includes(memory)) {
    throw invalidRequest('memory: this turn did not ask about it.');
  }
  turn.effects.push(
    ...(await forgetMemories(ctx, scope, { ids: [memory], request: turn.messageId }, turn.id)),
  );
  await saveTurn(ctx, ctx.db, scope, turn);
  return showTurn(ctx, scope, turn);
}
