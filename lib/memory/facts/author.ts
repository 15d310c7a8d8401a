import type { Scope } from '@/lib/agents/scope';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Message, Person } from '@/lib/reasoning/extraction';

const NAMELESS = 'The user';

/** Whom "I" means when no speaker is named. An id that reads like a name is used as one. */
export function userOf({ user }: Pick<Scope, 'user'>): Person {
  if (user === null) return { subject: 'user', name: NAMELESS };
  const isName = /^\p{L}{2,30}( \p{L}{1,30}){0,2}$/u.test(user) && !GENERIC_IDS.test(user);
  const name = user.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return { subject: user, name: isName ? name : NAMELESS };
}

const GENERIC_IDS = /^(me|you|user|default|self|guest|anonymous|test|demo)$/i;

export function toMessage(scope: Scope, id: string, state: MemoryState): Message {
  const { content: text, speaker, at } = state;
  const role = state.role ?? 'user';
  const unnamed = role === 'user' ? userOf(scope) : null;
  return { id, text, role, at, author: speaker ? { subject: speaker, name: speaker } : unnamed };
}
