import { leadOf } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import type { Memory, MemoryState } from '@/lib/core/schemas/memory';

export type OwnedState = MemoryState & Pick<Memory, 'agent' | 'user'>;

/** Only the open agent's users are known by name. Another agent's go by their ids. */
export function useLead(memory: OwnedState): string | null {
  const { agent, nameOfUser } = useScope();
  const { user } = memory;
  return leadOf(memory, user && memory.agent === agent.id ? nameOfUser(user) : user);
}
