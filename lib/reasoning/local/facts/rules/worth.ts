import { synsetsOf } from '../../language/wordnet';
import { headOf, isConcrete, isNumber } from '../grammar/nouns';
import { around, lowerOf } from '../grammar/phrases';
import type { Clause, Referent } from '../scene';
import type { Word } from '../grammar/tokens';
import { isJudgement, oneOf } from '../grammar/vocabulary';
import { RECURRING } from './routines';

/** The conversation's own matter, which is gone when it ends. */
const AT_HAND = oneOf(`code function method error bug output input script test result reply response
  paragraph sentence line file variable value query loop page button link text draft essay version
  second first last former latter above following trick truth catch downside weather pic shot colou?r
  scene sunset painting piece atmosphere`);

/** WordNet's lexicographer file of things that people make. */
const ARTIFACTS = 6;

/** Whether statements about it can outlive the conversation. */
export function isWorthKnowing({ kind, words }: Referent): boolean {
  if (kind !== 'thing' || words.some(isNumber)) return true;
  const last = headOf(words)!;
  const noun = words.slice(0, words.indexOf(last) + 1);
  if (words.some((word) => word !== last && word.pos === 'ADJ' && isJudgement(word.lower)))
    return false;
  // An assembly line is no line of this text.
  const compound = noun.length > 1 ? synsetsOf(lowerOf(noun.slice(-2)))[0] : undefined;
  if (compound?.field === ARTIFACTS) return true;
  return (
    !AT_HAND.test(last.lemma) &&
    (isConcrete(noun) ||
      /^(?:deadline|anniversary|holiday|vacation|shift|term|day)$/.test(last.lemma))
  );
}

/** Whether a number, a name or a schedule makes the words particular. */
export function isAnchored(words: readonly Word[]): boolean {
  return words.some((word) => isNumber(word) || word.isName) || around(words, RECURRING) !== null;
}

/** "Dogs are loyal" is a saying. "Tomatoes need six hours of sun" is something to know. */
export function isSaying({ who, rest, when }: Clause): boolean {
  const isGeneric = who.kind === 'thing' && who.determiner === null && !isAnchored(who.words);
  return isGeneric && when === null && !isAnchored(rest);
}
