import { termsOf } from './terms';
import { wordsOf } from './words';

const CAPITALISED = /(?<![\p{L}\p{N}])(\p{Lu}[\p{L}\p{M}]*)(['’]s\b)?/gu;

/**
 * "What is Ana's job?" → "What is my job?", as Ana would say it. A name outweighs the rest of a
 * short text's vector, and would draw the query to every greeting of her in place of her own words.
 */
export function inFirstPerson(query: string, isSpeaker: (word: string) => boolean): string {
  const told = query
    .replace(CAPITALISED, (whole, name: string, possessive?: string) =>
      wordsOf(name).some(isSpeaker) ? (possessive ? 'my' : 'I') : whole,
    )
    .replace(/\bI (?=(I|my)\b)/g, '');
  return termsOf(told).length > 0 ? told : query;
}
