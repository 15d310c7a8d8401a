import { wordsOf } from '@/lib/core/text/words';
import { inDigits } from '@/lib/core/tidy/sameness';
import type { Pair, Verdict } from '../../tidying';
import type { Meanings } from '../learn/meanings';

/** Below this, two wordings are not worth a person's time. */
const DOUBTFUL_LIKENESS = 0.92;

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

/** Only the words decide that two are the same. Likeness of meaning can do no more than raise a doubt. */
export async function compare(pairs: Pair[], meanings: Meanings): Promise<Verdict[]> {
  const open = pairs.filter((pair) => !isRewording(pair));
  await meanings.learn(open.flat());
  return pairs.map((pair) => {
    if (!open.includes(pair)) return 'same';
    const [one, other] = pair.map((text) => meanings.of(text));
    return meanings.likeness(one, other) >= DOUBTFUL_LIKENESS ? 'unsure' : 'different';
  });
}
