import { isEmptyNoun, substanceOf } from '../../language/lexicon';
import type { Word } from './tokens';
import { hasSense, isUnknown, isUsuallyName, oneOf, verbOf } from './vocabulary';

/** Nouns of mood and of talk about life in general. */
const AIRY = oneOf(`journey experience support feeling vibe energy passion love joy peace power
  impact difference chance opportunity progress challenge struggle memory dream goal plan purpose
  blast fun trouble doubt concern thought reason sense mind heart soul world future past hope effort
  strength courage inspiration motivation encouragement success change growth connection help
  situation look view best rest need mistake break try go ton bunch couple few process result
  feedback perspective insight confidence balance pressure stress clue one strategy theme feel bond`);

/** "A big project" says nothing. "A robotics project" does. */
const CATCH_ALL = oneOf('project place milestone event activity spot');

export function isNumber({ lower, pos }: Word): boolean {
  return /\d/.test(lower) || (pos === 'NUM' && lower !== 'one');
}

/** A name, whether or not it was typed with its capital. */
export function isNameLike(word: Word): boolean {
  return (
    word.isName ||
    isUsuallyName(word.lower) ||
    (/^\p{L}{2,}$/u.test(word.lower) && isUnknown(word.lower))
  );
}

/** Whether a noun phrase names something in particular, and not a mood or a placeholder. */
export function isConcrete(words: readonly Word[]): boolean {
  if (words.some((word) => word.isName || /\d/.test(word.lower))) return true;
  const of = words.findIndex(
    ({ lower }, i) => lower === 'of' && !/^(?:lots?|bit)$/.test(words[i - 1]?.lower ?? ''),
  );
  const last = words.at(of > 0 ? of - 1 : -1);
  if (!last) return false;
  const isSpecified = words.some((word) => word !== last && word.pos === 'NOUN');
  if (CATCH_ALL.test(last.lemma) && !isSpecified) return false;
  if (words.some(isNumber)) return true;
  if (AIRY.test(last.lemma) || AIRY.test(last.lower) || isEmptyNoun(last.lemma)) return false;
  if (verbOf(last.lower)?.form === 'ing' || isUnknown(last.lower)) return true;
  const noun = [last.lemma, last.lower, last.lower.replace(/s$/, '')].find((each) =>
    hasSense(each, 'noun'),
  );
  if (!noun) return /^(?:NOUN|PROPN)$/.test(last.pos);
  return !/^(?:ADV|ADP|DET|PRON|AUX|PART)$/.test(last.pos) && substanceOf(noun) >= -0.5;
}

/** The noun that a phrase is about: "printer" in "printer on the second floor". */
export function headOf(words: readonly Word[]): Word | undefined {
  const end = words.findIndex(({ lower, pos }, i) => i > 0 && (pos === 'ADP' || lower === 'to'));
  return words.at(end > 0 ? end - 1 : -1);
}

export function isNationality({ lower }: Word): boolean {
  return (
    isUsuallyName(lower) && hasSense(lower, 'adj') && /(?:an|ish|ese|ch|i|ek|ss|ic)$/.test(lower)
  );
}
