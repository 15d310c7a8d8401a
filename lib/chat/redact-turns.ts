import type { Context } from '@/lib/access/context';
import { givesAway, type Secret } from '@/lib/core/text/secret';
import type { Queries } from '@/lib/db/client';
import { openTurn, saveTurn, type StoredTurn } from './stored-turn';

/** The turn without what it says of erased memories. */
export function redacted(
  turn: StoredTurn,
  erased: ReadonlySet<string>,
  secret?: Secret,
): StoredTurn {
  const isKept = (id: string | null): boolean => id === null || !erased.has(id);
  const kept = {
    ...turn,
    recalled: turn.recalled.filter(({ id }) => isKept(id)),
    effects: turn.effects
      .map((effect) => ({ ...effect, others: effect.others.filter(isKept) }))
      .filter(({ memory, others }) => (memory ? isKept(memory) : others.length > 0)),
    unsureToForget: turn.unsureToForget?.filter(isKept) ?? null,
  };
  // A local answer quotes what it cites or reports, and the user's name. A model may repeat anything that it saw.
  const quoted = [
    turn.messageId,
    turn.replyId,
    ...turn.recalled.filter(({ cited }) => cited || turn.reasoner === 'model').map(({ id }) => id),
    ...turn.effects.flatMap(({ memory, others }) => [memory, ...others]),
    ...(turn.unsureToForget ?? []),
  ];
  if (quoted.every(isKept) && !(secret && givesAway(secret, turn.answer))) return kept;
  const notice = {
    type: 'erased',
    message: 'This answer drew on something that was erased.',
  } as const;
  return { ...kept, answer: '', withoutMemory: null, notices: [notice] };
}

/** Inside an erase. */
export async function redactTurns(
  ctx: Context,
  tx: Queries,
  memoryIds: readonly string[],
  secret: Secret,
): Promise<void> {
  const erased = new Set(memoryIds);
  for (const row of await tx.turn.findMany({ where: { memoryIds: { hasSome: [...erased] } } })) {
    await saveTurn(
      ctx,
      tx,
      { id: row.scopeId },
      redacted(openTurn(ctx.codec, row), erased, secret),
    );
  }
}
