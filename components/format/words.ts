import type { Kind, MemoryState, Status } from '@/lib/core/schemas/memory';
import type { RelationType } from '@/lib/core/schemas/relation';

export const KIND_NAMES: Record<Kind, string> = {
  episode: 'Episode',
  fact: 'Fact',
  concept: 'Concept',
  schema: 'Schema',
  procedure: 'Procedure',
  note: 'Note',
};

export const KINDS = Object.keys(KIND_NAMES) as Kind[];

export const STATUS_NAMES: Record<Status, string> = {
  active: 'Active',
  archived: 'Faded',
  superseded: 'Superseded',
  trashed: 'Trash',
};

export function capitalise(word: string): string {
  return word.replace(/^./u, (first) => first.toUpperCase());
}

export function relationName(type: string): string {
  return type.replace('_', ' ');
}

/** What a relation says when it is read from its target. */
export const INVERSE_RELATION_NAMES: Record<RelationType, string> = {
  implies: 'implied by',
  contradicts: 'contradicts',
  specializes: 'generalizes',
  generalizes: 'specializes',
  causes: 'caused by',
  correlates: 'correlates',
  part_of: 'has part',
  context_of: 'has context',
};

/** What comes before a memory's text in a list: who said it, or what it is called. */
export function leadOf(memory: MemoryState, userName: string | null): string | null {
  const sayer = (memory.role === 'user' && userName) || memory.role;
  return memory.speaker ?? sayer ?? memory.label ?? memory.title ?? memory.path ?? null;
}
