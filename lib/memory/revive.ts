import type { MemoryState } from '@/lib/core/schemas/memory';
import { INITIAL_STRENGTH } from '@/lib/core/strength';
import type { StoredMemory } from './stored';
import { draftChange, type MemoryDraft } from './write/drafts';

/** Brings a faded memory back at the strength of a new one, so that the next sleep keeps it. */
export function draftRevival(
  memory: StoredMemory,
  fields: Partial<MemoryState>,
  reason?: string,
): MemoryDraft {
  const perspectives = Object.fromEntries(
    Object.entries(memory.perspectives).map(([key, strength]) => [
      key,
      (strength / memory.strength) * INITIAL_STRENGTH,
    ]),
  );
  return {
    ...draftChange('memory', memory, { ...fields, status: 'active' }, reason),
    trace: { strength: INITIAL_STRENGTH, perspectives },
  };
}
