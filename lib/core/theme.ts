import type { MemoryState } from './schemas/memory';

/** A label without its case, punctuation and spacing. */
export function themeOfLabel(label: string): string {
  const words = label
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}+#]+/gu);
  return words?.join(' ') ?? label;
}

/** Whether sleep formed this concept and may still rewrite it. */
export function isOpenToSleep(state: MemoryState): boolean {
  return state.reasoner !== undefined && !state.corrected && state.status !== 'trashed';
}

/** Undo takes the theme from a concept that it trashes, which leaves sleep free to form it again. */
export function wasUndone(state: MemoryState): boolean {
  return state.status === 'trashed' && state.reasoner !== undefined && state.theme === undefined;
}
