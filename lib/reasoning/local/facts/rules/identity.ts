import { nameAt } from '../mentions';
import { after, around, implied, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import { itemsOf, mainPart } from '../values';
import { isLasting, sentence, stateOf } from '../wording';
import { description, nameOf } from './descriptions';
import { isOccupation } from './occupations';
import { job } from './work';

const AGE =
  /^(?:be|turned) (\d{1,3}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)(?: (years?|months?|weeks?) old| years| yo)?$/;
const DOING = phrase('living|based|working');
const AGED_NOUN = phrase('\\d{1,3}[- ]years?[- ]old|^more of');
const MEASURE =
  /^(?:be (\d\S*(?: (?:cm|m|ft|feet))? tall|\d{3} ?cm|\d'\d+"?)|weigh (?:about |around )?(\d\S*(?: \w+)?))$/;
const CALLED = phrase('^be (?:called|named)');
const NAMED = phrase('called|named');
const GOES_BY = phrase('^(?:go by|be known as|(?:prefer|like) to be called)');
const WED = phrase('^(?:be (?:married|engaged) to|dating)');
function age(clause: Clause, count: string, unit = 'years'): Finding {
  const finding = stateOf({ ...clause, when: null }, 'age', 'be', implied(`${count} ${unit} old`));
  return {
    ...finding,
    value: unit.startsWith('year') ? count : `${count} ${unit}`,
    validFrom: clause.when?.from,
  };
}

/** Names, ages, and what someone is. A passing state such as "tired" fits none of these. */
export const identity: Rule = (clause) => {
  const { predicate, who, when } = clause;
  const lower = lowerOf(predicate);
  const [, count, unit] = AGE.exec(lowerOf(mainPart(predicate))) ?? [];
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

  const years = /(\d+)[- ]years?[- ]old/.exec(
    lowerOf(around(clause.rest, AGED_NOUN)?.[1] ?? []),
  )?.[1];
  const rest = without(clause.rest, AGED_NOUN);
  // "I'm Yusuf, 52"
  const apposed = rest[0]?.isName ? / , (\d\d)(?: ,|$)/.exec(lower)?.[1] : undefined;
  const [first] = itemsOf(around(rest, DOING)?.[0] ?? rest);
  const isJob = first && /^(?:an?|the)$/.test(first.head[0]!.lower) && isOccupation(first.head);
  const found = isJob
    ? job(clause, rest)
    : itemsOf(rest).flatMap((item) => description(clause, item));
  const name = who.kin ? nameAt(around(rest, NAMED)?.[2] ?? [], true) : [];
  const all = [
    ...nameOf(clause, name),
    ...(years && rest[0]?.lower.startsWith('a') ? [age(clause, years)] : []),
    ...found,
    ...(apposed ? [age(clause, apposed)] : []),
  ];
  return all.length > 0 ? all : null;
};
