import { stem } from 'porter2';
import nouns from 'wink-eng-lite-web-model/dist/wn-noun-exceptions.js';
import verbs from 'wink-eng-lite-web-model/dist/wn-verb-exceptions.js';
import { STOP_WORDS } from './stop-words';
import { wordsOf } from './words';

/** The same for all forms of an English word. Any other word stays as it is. */
export function termOf(word: string): string {
  return /^[a-z]+$/.test(word) ? stem(verbs[word] ?? nouns[word] ?? word) : word;
}

/** The keywords of a passage or a query, in order. */
export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(termOf);
}
