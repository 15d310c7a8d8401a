import type { Kind, MemoryState } from './schemas/memory';
import { termsOf } from './text/terms';

/** The kinds that sleep forms from other memories, and rebuilds when those change. */
export const LEARNED_KINDS = ['concept', 'schema', 'procedure'] as const satisfies Kind[];
export type LearnedKind = (typeof LEARNED_KINDS)[number];

/** A label without its case, punctuation and spacing. */
export function themeOfLabel(label: string): string {
  const words = label
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}+#]+/gu);
  return words?.join(' ') ?? label;
}

/** Equal for "When you need to descale the kettle" and "Descaling a kettle". */
export function themeOfTrigger(trigger: string): string {
  const task = trigger.replace(/^(?:(?:when|if) (?:you|we|I) (?:need|want|have)|how) to /i, '');
  return termsOf(task).join(' ') || themeOfLabel(task);
}

/** Whether sleep formed this concept and may still rewrite it. */
export function isOpenToSleep(state: MemoryState): boolean {
  return state.reasoner !== undefined && !state.corrected && state.status !== 'trashed';
}

/** Undo takes the theme from a concept that it trashes, which leaves sleep free to form it again. */
export function wasUndone(state: MemoryState): boolean {
  return state.status === 'trashed' && state.reasoner !== undefined && state.theme === undefined;
}
