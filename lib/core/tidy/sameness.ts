import { tripleOf } from '../facts/triple';
import type { MemoryState } from '../schemas/memory';
import { codesIn } from '../text/codes';
import { NUMBER_WORDS } from '../text/number-words';
import { STOP_WORDS } from '../text/stop-words';
import { wordsOf } from '../text/words';

const OTHER_NUMBERS =
  /^(thir|four|fif|six|seven|eigh|nine)teen$|^(twen|thir|for|fif|six|seven|eigh|nine)ty$|^(hundred|thousand|million|billion|dozen|half|once|twice|first|second|third|fourth|fifth|last)$/;
const NEGATIONS = /^(no|not|never|none|nobody|nothing|neither|nor|cannot|without|non)$|n't$/;
const NUMBER = /(?:(?<![\p{L}\p{N}])[-−])?\p{Sc}?\p{N}+(?:[.,:/]\p{N}+)*%?|\p{L}+/gu;

/** A longer statement is a document, and two of those are never simply the same. */
export const STATEMENT_CHARS = 1_200;

/** What a memory claims. A local concept's summary only counts its sources, so its label says it. */
export function statementOf({ label, content, reasoner }: MemoryState): string {
  if (!label) return content;
  return reasoner === 'local' ? label : `${label}: ${content}`;
}

/** A small number is the same in words and in digits. */
export function inDigits(word: string): string {
  return NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word;
}

/** In order, since "opens at 9 and shuts at 5" is not "opens at 5 and shuts at 9". */
function numbersIn(text: string): string {
  const tokens = text.toLowerCase().match(NUMBER) ?? [];
  return tokens
    .map(inDigits)
    .filter((token) => /\p{N}/u.test(token) || OTHER_NUMBERS.test(token))
    .join(' ');
}

function negationsIn(text: string): number {
  return wordsOf(text).filter((word) => NEGATIONS.test(word)).length;
}

/** Words are compared without them, yet C# is not C++, and x < y is not x > y. */
function signsIn(text: string): string {
  return (text.match(/[\p{S}#%@*?]/gu) ?? []).join('');
}

function codesOf(text: string): string {
  const lettered = codesIn(text).filter(({ code }) => !/\d/.test(code));
  return [...new Set(lettered.map(({ code }) => code))].sort().join();
}

/** Any capitalised word may be a name, the first of a sentence too, so the other text must have it. */
function hasNamesOf(text: string, other: string): boolean {
  const stemOf = (word: string): string => word.replace(/(?<=\p{L}{3})(es|s|e)$/u, '');
  const words = new Set(wordsOf(other).map(stemOf));
  const names = wordsOf((text.match(/\p{Lu}[\p{L}\p{M}]*/gu) ?? []).join(' '));
  return names.every(
    (name) => STOP_WORDS.has(name) || words.has(stemOf(name)) || inDigits(name) !== name,
  );
}

/** Equal for texts with the same numbers, negation, signs and codes. */
export function detailsOf(text: string): string {
  return JSON.stringify([numbersIn(text), negationsIn(text), signsIn(text), codesOf(text)]);
}

/** Whether two texts have the same details and names. Likeness never makes up for that. */
export function agreeInDetail(one: string, other: string): boolean {
  return detailsOf(one) === detailsOf(other) && hasNamesOf(one, other) && hasNamesOf(other, one);
}

/** Whether two memories could be one, whatever a reasoner thinks of their wording. */
export function mayBeSame(one: MemoryState, other: MemoryState): boolean {
  const dayOf = (time?: string | null): string | undefined => time?.slice(0, 10);
  const [from, otherFrom] = [dayOf(one.validFrom), dayOf(other.validFrom)];
  const [triple, otherTriple] = [tripleOf(one), tripleOf(other)];
  return (
    one.kind === other.kind &&
    one.expiresAt === other.expiresAt &&
    dayOf(one.validTo) === dayOf(other.validTo) &&
    (!from || !otherFrom || from === otherFrom) &&
    (!triple ||
      !otherTriple ||
      (triple.subject === otherTriple.subject && triple.negated === otherTriple.negated)) &&
    agreeInDetail(statementOf(one), statementOf(other))
  );
}
