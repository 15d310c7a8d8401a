import { termsOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import { inDigits } from '@/lib/core/tidy/sameness';
import type { Pair, Verdict } from '../../tidying';
import type { Meanings } from '../meanings';

/** Below this, two wordings are not worth a person's time. */
const DOUBTFUL_LIKENESS = 0.9;
/** With one word swapped, only this alike are they likely to be synonyms: "shuts" and "closes". */
const SYNONYM_LIKENESS = 0.62;

const IDLE_WORDS = new Set('a an the really actually also indeed do does'.split(' '));
const OPENING = /^(on|in|at|during|every|each|after|before|since)$/;

/** The words that bear its meaning, in order. Tense and prepositions do, and number does not. */
function gistOf(text: string): string[] {
  const spelt = text
    .replace(/\bcan(['’]t|not)\b/gi, 'can not')
    .replace(/\bwon['’]t\b/gi, 'will not')
    .replace(/n['’]t\b/gi, ' not');
  return wordsOf(spelt)
    .filter((word) => !IDLE_WORDS.has(word))
    .map((word) =>
      inDigits(word).replace(/(?<=[a-z]{2})(?:(?<=ss|ch|sh|x)es|(?<=[a-z][^siu])s)$/, ''),
    );
}

/** "On Fridays the depot shuts early" is "The depot shuts early on Fridays". */
function isFronted(one: string[], other: string[]): boolean {
  const wanted = other.join(' ');
  return (
    OPENING.test(one[0] ?? '') &&
    one.some((_, cut) => cut > 1 && [...one.slice(cut), ...one.slice(0, cut)].join(' ') === wanted)
  );
}

function isRewording([one, other]: Pair): boolean {
  const [first, second] = [gistOf(one), gistOf(other)];
  if (first.length === 0) return false;
  return (
    first.join(' ') === second.join(' ') || isFronted(first, second) || isFronted(second, first)
  );
}

/** The keywords of one text that the other lacks. */
function surplusOf(text: string, other: string): string {
  const known = new Set(termsOf(other));
  return wordsOf(text)
    .filter((word) => termsOf(word).some((term) => !known.has(term)))
    .join(' ');
}

/** Only the words decide that two are the same. Likeness of meaning can do no more than raise a doubt. */
export async function compare(pairs: Pair[], meanings: Meanings): Promise<Verdict[]> {
  const surpluses = ([one, other]: Pair): Pair => [surplusOf(one, other), surplusOf(other, one)];
  const open = pairs.filter((pair) => !isRewording(pair));
  await meanings.learn(open.flatMap((pair) => [...pair, ...surpluses(pair)]).filter(Boolean));
  const likenessOf = ([one, other]: Pair): number =>
    meanings.likeness(meanings.of(one), meanings.of(other));
  return pairs.map((pair) => {
    if (!open.includes(pair)) return 'same';
    const swapped = surpluses(pair);
    const isSwap = swapped.every(Boolean);
    if (isSwap && likenessOf(swapped) < SYNONYM_LIKENESS) return 'different';
    return likenessOf(pair) >= DOUBTFUL_LIKENESS ? 'unsure' : 'different';
  });
}
