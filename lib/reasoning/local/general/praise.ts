import { sentencesOf } from '../language/sentences';
import { CATALOGUE } from '@/lib/core/categories/catalogue';

const PRAISE =
  /\b(I(?:'ve| have|'m| am)?(?: \w+){0,2} (?:lov|enjoy|ador|prefer)\w*|I (?:\w+ly )?like|my favou?rite|(?:is|are) (?:such )?(?:a joy|a pleasure|great|fantastic|wonderful|brilliant|the best))\b/i;
const DOUBT =
  /\?$|n't\b|\b(not|never|no|but|than|over|instead|if|would|used to|says?|said|you|your)\b/i;

const LISTED = new Set(CATALOGUE.flatMap(({ members }) => members));

/** The listed names that a text praises in words that yield no fact: "Haskell is a joy to write". */
export function praisedIn(text: string): string[] {
  return sentencesOf(text)
    .filter(({ text, isAside }) => !isAside && PRAISE.test(text) && !DOUBT.test(text))
    .flatMap(({ text }) => text.match(/\p{Lu}[\p{L}\d+#]+(?: \p{Lu}\p{L}+)*/gu) ?? [])
    .filter((name) => LISTED.has(name) || LISTED.has(name.toLowerCase()));
}
