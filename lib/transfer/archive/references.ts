import { NIL } from 'uuid';
import type { TurnBody } from '@/lib/chat/stored-turn';
import type { MemoryState } from '@/lib/core/schemas/memory';

export function referencesOf({ sources, supersededBy, topicId }: MemoryState): string[] {
  return sources.concat(supersededBy ?? [], topicId ?? []);
}

interface Resolver {
  memory(id: string): string | undefined;
  topic(id: string): string | undefined;
}

/** The state with each id that it refers to resolved, and without those that resolve to nothing. */
export function withReferences(state: MemoryState, resolve: Resolver): MemoryState {
  const { supersededBy, topicId, ...rest } = state;
  const successor = supersededBy && resolve.memory(supersededBy);
  const topic = topicId && resolve.topic(topicId);
  return {
    ...rest,
    sources: [...new Set(state.sources.flatMap((id) => resolve.memory(id) ?? []))],
    ...(successor && { supersededBy: successor }),
    ...(topic && { topicId: topic }),
  };
}

/** The same for a chat turn. One whose message is gone keeps its place in the conversation. */
export function withMemories<Turn extends TurnBody>(turn: Turn, resolve: Resolver['memory']): Turn {
  const all = (ids: readonly string[]): string[] => ids.flatMap((id) => resolve(id) ?? []);
  return {
    ...turn,
    messageId: resolve(turn.messageId) ?? NIL,
    replyId: (turn.replyId && resolve(turn.replyId)) ?? null,
    recalled: turn.recalled.flatMap((each) => all([each.id]).map((id) => ({ ...each, id }))),
    effects: turn.effects.flatMap((effect) => {
      const memory = effect.memory && resolve(effect.memory);
      return memory === undefined ? [] : { ...effect, memory, others: all(effect.others) };
    }),
    unsureToForget: turn.unsureToForget && all(turn.unsureToForget),
  };
}
