import { trimmed } from '../grammar/fillers';
import { headOf, isNumber } from '../grammar/nouns';
import { after, around, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause } from '../scene';
import { CLOCK } from '../time/time-phrases';
import type { Word } from '../grammar/tokens';
import { mainPart, soleItem } from '../values';
import { anyOf, hasSense, oneOf } from '../grammar/vocabulary';

/** Nouns that hold one value at a time, whatever it looks like. */
const LABEL = oneOf(`password passcode passphrase pin username login handle id url address e-?mail
  pronouns timezone zone nickname surname name plate sign hostname ssid colou?r type major website
  branch region language editor shell currency`);
/** Nouns that hold one number at a time. */
const FIGURE =
  oneOf(`code number limit budget rent salary price cost bill fee rate size port version
  extension capacity weight height age mortgage income score target quota timeout balance threshold
  count total combination key token allowance dose dosage pressure temperature best gpa seat`);

export const HEDGE = phrase(`^${anyOf('probably definitely now still set_to at(?=_\\S+$)')}`);
const CHANGED_TO = phrase(
  `^(?:be )?${anyOf('changed increased dropped raised lowered went_up went_down updated reset')}(?: from \\S+)? to`,
);
const TIME_OF_DAY = new RegExp(`^(?:at )?${CLOCK}`);

/** "The password is wrong" does not say what it is. */
const REMARK = oneOf(`wrong weak long short strong hard easy secure broken invalid correct incorrect
  down slow fine good bad great nice ok okay fake real gone lost secret private bold bright \\w+(?:ed|ing|ful|ous|ble)`);

/** The value that the clause gives a setting, if the noun is one. */
export function settingIn(clause: Clause, noun: readonly Word[]): Word[] | null {
  const given = after(clause.predicate, CHANGED_TO) ?? (clause.key === 'be' ? clause.rest : null);
  const head = headOf(noun);
  if (!given || !head || TIME_OF_DAY.test(lowerOf(given))) return null;
  const isAddress = head.lower === 'address' && !around(given, phrase('and|but|not'));
  const words = without(isAddress ? trimmed(given) : mainPart(given), HEDGE);
  const [first] = words;
  if (
    !first ||
    words.length > 10 ||
    /^(?:in|on|under|too|due|not|the|an?|very|pretty|being)$/.test(first.lower)
  )
    return null;
  if (FIGURE.test(head.lemma) && words.slice(0, 3).some(isNumber)) return words;
  const isMarked = words.some(
    (word) => isNumber(word) || word.isName || /[^\p{L} ]/u.test(word.text),
  );
  const isColour = /^colou?r$/.test(head.lower) && hasSense(words.at(-1)!.lower, 'noun.attribute');
  const isRemark = !isMarked && (words.length > 2 || (!isColour && REMARK.test(first.lower)));
  const isLabel = LABEL.test(head.lower) || (isMarked && LABEL.test(head.lemma));
  if (isLabel) return isRemark || !soleItem(words) ? null : words;
  const isRole =
    hasSense(head.lemma, 'noun.person') ||
    /^(?:lead|capital|contact|provider|bank|venue|database)$/.test(head.lemma);
  return isRole && words.every((word) => word.isName) ? words : null;
}
