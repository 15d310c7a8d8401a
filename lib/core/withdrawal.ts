import { ERASED } from './text/secret';
import { termsOf } from './text/terms';

/** Whether a text holds a word that only withdrawn sources gave it. */
export type TaintTest = (text: string) => boolean;

/** `withdrawn` is null when its words are not known; then any word that is not left counts. */
export function taintTest(
  remaining: readonly string[],
  withdrawn: readonly string[] | null,
): TaintTest {
  const left = new Set(remaining.flatMap(termsOf));
  const lost = withdrawn && new Set(withdrawn.flatMap(termsOf));
  return (text) =>
    text.includes(ERASED) ||
    termsOf(text).some((term) => !left.has(term) && (lost?.has(term) ?? true));
}
