import { onlyAsks } from '../chat/asking';
import { codesIn } from './codes';
import { STOP_WORDS } from './stop-words';
import { termOf } from './terms';
import { wordsOf } from './words';

// The index holds only hashes of terms, so whatever else search must know of a passage is a term
// too. Each such mark starts with a sign that no word has.

export const ASKS_MARK = '?asks';
export const ONLY_ASKS_MARK = '?bare';
export const TELLS_TIME_MARK = '?time';

/** A longer question tells something too. */
const BARE_QUESTION_CHARS = 120;
const SHORT_PREFIX_CHARS = 3;
const LONG_PREFIX_CHARS = 5;

const TIME_WORD =
  /^(yesterday|today|tonight|tomorrow|ago|last|next|recently|(day|week|weekend|month|year)s?|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|june|july|august|september|october|november|december|(19|20)\d\d)$/;

export function speakerMark(word: string): string {
  return `@${word}`;
}

/** The term under which any word is found, stop words included. */
export function literalTerm(word: string): string {
  return STOP_WORDS.has(word) ? `=${word}` : termOf(word);
}

/** Shared by related words that the stemmer misses, in any language. Empty for a short word. */
export function familyMarks(word: string): string[] {
  return word.length < LONG_PREFIX_CHARS ? [] : [`^${word.slice(0, LONG_PREFIX_CHARS)}`];
}

/** The marks of a word's beginnings, the longest last. */
export function prefixMarks(word: string): string[] {
  if (word.length < SHORT_PREFIX_CHARS) return [];
  return [`^${word.slice(0, SHORT_PREFIX_CHARS)}`, ...familyMarks(word)];
}

/** All that a passage is indexed under: its keywords, as often as they occur, then its marks. */
export function indexTermsOf(passage: string, speaker: string | null | undefined): string[] {
  const words = wordsOf(passage);
  const keywords = words.filter((word) => !STOP_WORDS.has(word));
  const marks = new Set([
    ...words.filter((word) => STOP_WORDS.has(word)).map(literalTerm),
    ...keywords.flatMap(prefixMarks),
    ...codesIn(passage).flatMap(({ series, code }) => [series, code]),
    ...wordsOf(speaker ?? '').map(speakerMark),
  ]);
  if (/[?？؟]/.test(passage)) marks.add(ASKS_MARK);
  if (marks.has(ASKS_MARK) && passage.length < BARE_QUESTION_CHARS && onlyAsks(passage)) {
    marks.add(ONLY_ASKS_MARK);
  }
  if (keywords.some((word) => TIME_WORD.test(word))) marks.add(TELLS_TIME_MARK);
  return [...keywords.map(termOf), ...marks];
}
