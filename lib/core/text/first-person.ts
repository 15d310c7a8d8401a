import { STOP_WORDS } from './stop-words';
import { termsOf } from './terms';
import { wordsOf } from './words';

const WORD = /([\p{L}\p{M}\p{N}]+)(['’]s\b)?/gu;

/**
 * "What is Ana's job?" → "What is my job?", as Ana would say it. A name outweighs the rest of a
 * short text's vector, and would draw the query to every greeting of her in place of her own words.
 */
export function inFirstPerson(query: string, isSpeaker: (word: string) => boolean): string {
  const isName = (name: string): boolean =>
    !STOP_WORDS.has(name) && isSpeaker(wordsOf(name).join(' '));
  const told = query
    .replace(WORD, (whole, name: string, possessive?: string) =>
      isName(name) ? (possessive ? 'my' : 'I') : whole,
    )
    .replace(/\bI (?=(I|my)\b)/g, '');
  return termsOf(told).length > 0 ? told : query;
}
