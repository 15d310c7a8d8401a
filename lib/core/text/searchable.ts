import type { MemoryState } from '../schemas/memory';

/** All of a memory that search reads. Passages are spans of this text. */
export function searchableText(state: MemoryState): string {
  const { label, title, trigger, content, steps = [], conditions = [], exceptions = [] } = state;
  return [label, title, trigger, content, ...steps, ...conditions, ...exceptions]
    .filter(Boolean)
    .join('\n');
}

/** What the embedder reads for one passage of a memory. */
export function embeddingText(state: MemoryState, passage: string): string {
  return state.speaker ? `${state.speaker}: ${passage}` : passage;
}
