import { kinOf } from '../grammar/kin';
import { relation } from '../mentions';
import { headOf, isNationality } from '../grammar/nouns';
import { lowerOf, textOf } from '../grammar/phrases';
import type { Clause, Finding } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare, type Item } from '../values';
import { hasSense, isJudgement, isUsuallyName, oneOf, verbOf } from '../grammar/vocabulary';
import { asName, sentence, stateOf } from '../wording';
import { addsTo, marksCorrection } from './corrections';
import { healthTrait } from './health';

const MARITAL = oneOf('married single engaged divorced widowed separated');
const FAITH = oneOf(
  'christian muslim jewish catholic protestant hindu buddhist sikh mormon atheist agnostic',
);
const TRAIT =
  oneOf(`(?:left|right)[-_]handed retired unemployed self[-_]employed gay lesbian bisexual
  trans transgender queer non-?binary introverted extroverted bilingual adopted`);
const KIND_OF_PERSON = oneOf('(?:morning|night|cat|dog|coffee|tea)_person night_owl early_bird');
const NO_IDENTITY = oneOf(`fan believer mess idiot fool genius sucker person man one part bit pro
  natural star rock inspiration legend hero friend sweetheart angel joy blessing baby beast machine`);

export function nameOf(
  { who, scene, context }: Pick<Clause, 'who' | 'scene' | 'context'>,
  name: Word[],
): Finding[] {
  if (name.length === 0) return [];
  const value = textOf(name);
  if (!who.kin)
    return [{ who, attribute: 'name', value, content: sentence(`${who.name}'s name is`, value) }];
  const owner = { ...who, ...scene.author };
  const others = scene.cast.filter((each) => each?.subject !== who.subject);
  scene.cast = [...others, { ...who, subject: value, name: value }];
  if (who.isPlural) return [];
  const current = relation(owner, who.words, who.kin, value);
  // The name by which "my dog" was known a moment ago was wrong.
  const isCorrection =
    who.alias !== undefined &&
    who.name !== value &&
    (marksCorrection(context) ||
      /, not /.test(context) ||
      (/\bactually\b/.test(context) && !addsTo(context)));
  return isCorrection
    ? [{ ...relation(owner, who.words, who.kin, who.name), hasEnded: true }, current]
    : [current];
}

/** "I'm Rose" and "im ana" are names. "I'm OK", "I'm Excited" and "im frank" are not. */
function isGivenName({ text, lower, isName }: Word): boolean {
  if (/'s$|\d|^["'`]/.test(lower) || !/\p{Ll}/u.test(text)) return false;
  const isPlainWord = hasSense(lower, 'adj', 'adv') || verbOf(lower) !== null;
  return isUsuallyName(lower) ? isName || !isPlainWord : isName && !hasSense(lower, 'adj', 'adv');
}

export function description(clause: Clause, { head, tail }: Item): Finding[] {
  const { who } = clause;
  const own = bare(head);
  const [lower, last] = [lowerOf(own), headOf(own)];
  if (!last) return [];
  const trait = healthTrait(clause, head);
  if (trait) return [trait];
  if (MARITAL.test(lower) && (tail.length === 0 || tail[0]!.lower === 'with'))
    return [stateOf(clause, 'marital status', 'be', own)];
  if (FAITH.test(lower))
    return [stateOf(clause, 'is', 'be', lower.startsWith('a') ? head : asName(own))];
  if (TRAIT.test(lower) || KIND_OF_PERSON.test(lower)) return [stateOf(clause, 'is', 'be', head)];

  if (!/^(?:an?|the)$/.test(head[0]!.lower)) {
    if (isNationality(last) && own.length <= 2)
      return [stateOf(clause, 'nationality', 'be', asName(own))];
    const isIntroduction = who.kind === 'author' && (tail[0]?.lower ?? 'from') === 'from';
    const isOwnName =
      isIntroduction && !clause.negated && own.length <= 3 && own.every(isGivenName);
    return isOwnName ? nameOf(clause, asName(own)) : [];
  }
  if (head[0]!.lower === 'the' && !/^\S+ of /.test(lower)) return [];
  const isPerson =
    hasSense(last.lemma, 'noun.person') ||
    (who.kind !== 'author' && (hasSense(last.lemma, 'noun.animal') || kinOf(last) !== null));
  const isPraise = own.some((word) => !word.isName && isJudgement(word.lower));
  return isPerson && !isPraise && !NO_IDENTITY.test(last.lemma)
    ? [stateOf(clause, 'is', 'be', head, tail)]
    : [];
}
