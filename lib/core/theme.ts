import { shorten } from './label';
import { LIMITS } from './limits';
import type { Kind, MemoryState } from './schemas/memory';
import { termOf } from './text/terms';
import { wordsOf } from './text/words';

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

/** No label's theme holds this. */
const SEPARATOR = '|';

/** Of a concept or schema that local reasoning concluded, as against one that names a subject. */
export function conclusionTheme(who: string, predicate: string, subject: string): string {
  return [who, predicate, subject].map(themeOfLabel).join(SEPARATOR);
}

export function isConclusionTheme(theme: string): boolean {
  return theme.includes(SEPARATOR);
}

/** Equal for "When you need to descale the kettle" and "Descaling a kettle". */
export function themeOfTrigger(trigger: string): string {
  const task = trigger.replace(/^(?:(?:when|if) (?:you|we|I) (?:need|want|have)|how) to /i, '');
  const words = wordsOf(task).filter((word) => !/^(the|an?|my|our|your)$/.test(word));
  return words.map(termOf).join(' ') || task;
}

export function themeOfProcedure({ trigger, content }: MemoryState): string {
  return themeOfTrigger(shorten(trigger ?? content, LIMITS.nameChars));
}

/** Whether sleep formed this concept and may still rewrite it. */
export function isOpenToSleep(state: MemoryState): boolean {
  return state.reasoner !== undefined && !state.corrected && state.status !== 'trashed';
}

/** Undo takes the theme from a concept that it trashes, which leaves sleep free to form it again. */
export function wasUndone(state: MemoryState): boolean {
  return state.status === 'trashed' && state.reasoner !== undefined && state.theme === undefined;
}
