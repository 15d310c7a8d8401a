import { isOpinion } from '../../tagger';
import { kinOf } from '../kin';
import { nameAt, relation } from '../referents';
import type { Clause, Finding, Rule } from '../scene';
import { after, implied, lowerOf, phrase, textOf, without, type Word } from '../tokens';
import { bare, isNameLike, itemsOf, mainPart, type Item } from '../values';
import { hasSense, isUsuallyName, oneOf } from '../vocabulary';
import { asName, isLasting, sentence, stateOf } from '../wording';
import { healthTrait } from './health';
import { isOccupation, job } from './work';

const AGE =
  /^(?:be|turned) (\d{1,3}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)(?: (years?|months?|weeks?) old| years| yo)?(?: ,.*)?$/;
const AGED = /^(\d{1,3})[- ]years?[- ]old$/;
const AGED_NOUN = phrase('\\d{1,3}[- ]years?[- ]old');
const MEASURE =
  /^(?:be (\d\S*(?: (?:cm|m|ft|feet))? tall|\d{3} ?cm|\d'\d+"?)|weigh (?:about |around )?(\d\S*(?: \w+)?))$/;
const CALLED = phrase('^be (?:called|named)');
const GOES_BY = phrase('^(?:go by|be known as|(?:prefer|like) to be called)');
const WED = phrase('^(?:be (?:married|engaged) to|dating)');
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

export function nameOf({ who, scene }: Pick<Clause, 'who' | 'scene'>, name: Word[]): Finding[] {
  if (name.length === 0) return [];
  const value = textOf(name);
  if (!who.kin)
    return [{ who, attribute: 'name', value, content: sentence(`${who.name}'s name is`, value) }];
  const owner = { ...who, ...scene.author };
  const index = scene.cast.findLastIndex((each) => each?.subject === who.subject);
  if (index >= 0) scene.cast[index] = { ...who, subject: value, name: value };
  return who.isPlural ? [] : [relation(owner, who.words, who.kin, value)];
}

function age(clause: Clause, count: string, unit = 'years'): Finding {
  const finding = stateOf({ ...clause, when: null }, 'age', 'be', implied(`${count} ${unit} old`));
  return {
    ...finding,
    value: unit.startsWith('year') ? count : `${count} ${unit}`,
    validFrom: clause.when?.from,
  };
}

function description(clause: Clause, { head, tail }: Item): Finding[] {
  const { who } = clause;
  const own = bare(head);
  const [lower, last] = [lowerOf(own), own.at(-1)];
  if (!last) return [];
  const trait = healthTrait(clause, head);
  if (trait) return [trait];
  if (MARITAL.test(lower) && (tail.length === 0 || tail[0]!.lower === 'with'))
    return [stateOf(clause, 'marital status', 'be', own)];
  if (FAITH.test(lower))
    return [stateOf(clause, 'is', 'be', lower.startsWith('a') ? head : asName(own))];
  if (TRAIT.test(lower) || KIND_OF_PERSON.test(lower)) return [stateOf(clause, 'is', 'be', head)];

  if (!/^(?:an?|the)$/.test(head[0]!.lower)) {
    const isPeople =
      isUsuallyName(last.lower) &&
      hasSense(last.lower, 'adj') &&
      /(?:an|ish|ese|ch|i|ek|ss|ic)$/.test(last.lower);
    if (isPeople && own.length <= 2) return [stateOf(clause, 'nationality', 'be', asName(own))];
    const isOwnName =
      who.kind === 'author' &&
      tail.every(({ lower: word }, i) => i > 0 || word === 'from') &&
      !clause.negated &&
      own.every(
        (word) =>
          word.isName ||
          (isNameLike(word) && isUsuallyName(word.lower) && !hasSense(word.lower, 'adj', 'verb')),
      );
    return isOwnName && own.length <= 3 && !/'s$|\d/.test(lower) ? nameOf(clause, asName(own)) : [];
  }
  if (head[0]!.lower === 'the') return [];
  const isPerson =
    hasSense(last.lemma, 'noun.person') ||
    (who.kind !== 'author' && (hasSense(last.lemma, 'noun.animal') || kinOf(last) !== null));
  const isPraise = own.some(({ lower: word }) => isOpinion(word));
  return isPerson && !isPraise && !NO_IDENTITY.test(last.lemma)
    ? [stateOf(clause, 'is', 'be', head, tail)]
    : [];
}

/** Names, ages, and what someone is. A passing state such as "tired" fits none of these. */
export const identity: Rule = (clause) => {
  const { predicate, who, when } = clause;
  const lower = lowerOf(predicate);
  const [, count, unit] = AGE.exec(lower) ?? [];
  if (count && !clause.negated) return when?.isFuture ? [] : [age(clause, count, unit)];
  if (lower === 'was born' && when) {
    const isDay = /^\d+ /.test(when.label) && /\d{4}/.test(when.said);
    const value = isDay || /^\d{4}$/.test(when.label) ? when.label : null;
    const content = sentence(who.name, 'was born', when.text);
    return value ? [{ who, attribute: isDay ? 'birthday' : 'birth year', value, content }] : null;
  }
  if (!isLasting(clause)) return null;

  const [measured, height] = MEASURE.exec(lower) ?? [];
  if (measured) return [stateOf(clause, height ? 'height' : 'weight', clause.key, clause.rest)];
  const called = after(predicate, CALLED);
  if (called) return clause.negated ? [] : nameOf(clause, nameAt(called, true));
  const nickname = nameAt(after(predicate, GOES_BY) ?? []);
  if (nickname.length > 0) return [stateOf(clause, 'goes by', 'go by', nickname)];
  const spouse = nameAt(after(predicate, WED) ?? []);
  if (spouse.length > 0) {
    return [
      stateOf(
        clause,
        'partner',
        clause.key === 'be' ? `be ${clause.rest[0]!.lower} to` : 'be dating',
        spouse,
      ),
    ];
  }
  if (clause.key !== 'be') return null;

  const years =
    clause.rest.map(({ lower: word }) => AGED.exec(word)?.[1]).find(Boolean) ??
    /^be an? (\d+) years? old/.exec(lower)?.[1];
  const rest = without(clause.rest, AGED_NOUN);
  const [first] = itemsOf(
    mainPart(rest).filter(
      (_, i, all) =>
        !all.slice(0, i + 1).some(({ lower: word }) => /^(?:living|based|working)$/.test(word)),
    ),
  );
  const isJob =
    first &&
    /^(?:an?|the)$/.test(first.head[0]!.lower) &&
    isOccupation(first.head) &&
    !first.head.some(({ lower: word }) =>
      /^(?:good|bad|great|terrible|careful|safe|slow|nervous|former|aspiring)$/.test(word),
    );
  const found = isJob
    ? job(clause, rest)
    : itemsOf(rest).flatMap((item) => description(clause, item));
  const all = [...(years && rest[0]?.lower.startsWith('a') ? [age(clause, years)] : []), ...found];
  return all.length > 0 ? all : null;
};
