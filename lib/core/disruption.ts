import type { MemoryState } from './schemas/memory';
import { termsOf } from './text/terms';

/** A new wording that keeps less than this share of the old one's keywords says something else. */
const KEPT_TERMS = 0.2;

/** A sleep waits once it would disrupt this many memories, and more than this share of a scope's. */
const UNUSUAL = [
  { count: 10, share: 0.3 },
  { count: 5, share: 0.75 },
];

export function retires(before: MemoryState, after: MemoryState): boolean {
  return before.status === 'active' && after.status !== 'active';
}

/** Wording that follows a new source and stays on its subject is refinement, which is ordinary. */
export function rewrites(before: MemoryState, after: MemoryState): boolean {
  if (before.status !== 'active' || before.content === after.content) return false;
  if (after.sources.every((id) => before.sources.includes(id))) return true;
  const [had, has] = [termsOf(before.content), new Set(termsOf(after.content))];
  return had.filter((term) => has.has(term)).length < KEPT_TERMS * had.length;
}

/** Whether to retire or rewrite so many of a scope's memories needs a person's approval. */
export function isUnusual(disrupted: number, knowledge: number): boolean {
  return UNUSUAL.some(({ count, share }) => disrupted >= count && disrupted > share * knowledge);
}
