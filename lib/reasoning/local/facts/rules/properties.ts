import { kinOf } from '../grammar/kin';
import { nameAt } from '../mentions';
import { isConcrete, isNameLike } from '../grammar/nouns';
import { after, implied, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding } from '../scene';
import { isPlural } from '../grammar/subject-end';
import type { Word } from '../grammar/tokens';
import { mainPart, soleItem } from '../values';
import { anyOf, hasSense } from '../grammar/vocabulary';
import { asName, sentence, stateOf, told } from '../wording';
import { nameOf } from './descriptions';
import { isOccupation } from './occupations';
import { HEDGE, settingIn } from './setting-values';
import { tastesIn } from './tastes';

const CANONICAL: [RegExp, string][] = [
  [/^e-?mail(?: address)?$/, 'email'],
  [/^(?:(?:phone|mobile|cell|telephone)(?: phone)?(?: number)?|number)$/, 'phone number'],
  [/^time ?zone$/, 'time zone'],
  [/^(?:home |postal |mailing )?address$/, 'address'],
  [/^blood (?:type|group)$/, 'blood type'],
  [/^(?:nickname|preferred name)$/, 'goes by'],
  [/^home ?town$/, 'comes from'],
];

/** "My job is X" says the same as "I work as X". */
const PARAPHRASES: [RegExp, string][] = [
  [/^(?:job|profession|occupation|role|job title)$/, 'work as'],
  [/^(?:employer|company)$/, 'work at'],
  [/^home ?town$/, 'be from'],
  [/^(?:native|first) language$/, 'speak'],
];

const FILLER = phrase(
  `^${anyOf('new current main biggest all-time absolute personal(?!_best) real full')}`,
);
const FAVOURITE = /^(?:favou?rite|preferred|go-to) (?:(?:kind|type|sort) of )?(.+)$/;
const LISTS = phrase('^(?:be|include)');
const TO = phrase('^to');
const GOAL = /^(?:\S+ )?(?:goal|dream|aim|ambition|resolution|plan)(?: for .+)?$/;

function property(
  clause: Clause,
  attribute: string,
  noun: readonly Word[],
  words: readonly Word[],
): Finding {
  const { who } = clause;
  const name = `${who.name}'s ${told(noun, clause)}`;
  const owned = { ...who, name, isPlural: isPlural(noun.at(-1)!) };
  const finding = stateOf({ ...clause, who: owned }, attribute, 'be', words);
  return { ...finding, who, oneValued: !owned.isPlural || attribute === 'pronouns' };
}

export function favourite(
  clause: Clause,
  noun: readonly Word[],
  words: readonly Word[],
): Finding[] | null {
  const thing = FAVOURITE.exec(lowerOf(without(noun, FILLER)))?.[1];
  if (!thing) return null;
  const item = soleItem(without(words, HEDGE));
  if (!item || /^(?:part|thing|one|memory|moment|way)s?\b/.test(thing)) return [];
  const attribute = `favourite ${thing.replace('color', 'colour').replace('movie', 'film')}`;
  return [property(clause, attribute, noun, [...item.head, ...item.tail])];
}

function birthday({ who, when, negated }: Clause): Finding[] {
  if (!when || negated || when.label.startsWith('the')) return [];
  const value = /\d{4}/.test(when.said) ? when.label : when.label.replace(/^\w+day | \d{4}$/g, '');
  const content = sentence(`${who.name}'s birthday is`, /^\d/.test(value) ? 'on' : 'in', value);
  return [{ who, attribute: 'birthday', value, content }];
}

function goal(clause: Clause, noun: string): Finding[] {
  const { who, when } = clause;
  const item = soleItem(after(clause.rest, TO) ?? []);
  if (!item || clause.negated || !isConcrete(item.head)) return [];
  const value = [told([...item.head, ...item.tail], clause), when?.text].filter(Boolean).join(' ');
  const content = sentence(`${who.name}'s`, noun, 'is to', value);
  return [{ who, attribute: noun === 'plan' ? 'plan' : 'goal', value, content }];
}

function paraphrased(clause: Clause, noun: string): Clause | null {
  const { rest } = clause;
  const verb = PARAPHRASES.find(([pattern]) => pattern.test(noun))?.[1];
  const head = soleItem(rest)?.head;
  const fits = verb === 'work as' ? head && isOccupation(head) : rest[0] && isNameLike(rest[0]);
  return verb && fits ? { ...clause, predicate: [...implied(verb), ...rest] } : null;
}

/** "My locker code is 5820", "My car is a Volvo". */
function ownSetting(clause: Clause, noun: readonly Word[]): Finding[] | null {
  const { who, rest, scene } = clause;
  const [lower, said] = [lowerOf(noun), lowerOf(clause.predicate)];
  if (kinOf(noun.at(-1)!)) return null;
  const isMake =
    hasSense(noun.at(-1)!.lemma, 'noun.artifact') && /^be an? /.test(said) && rest.some(isNameLike);
  const isPhone = lower === 'phone' && /^be \+?[\d -]+$/.test(said);
  const words = isMake || isPhone ? mainPart(rest) : settingIn(clause, noun);
  if (!words) return null;

  const canonical = isMake ? undefined : CANONICAL.find(([pattern]) => pattern.test(lower))?.[1];
  const finding = property(
    clause,
    canonical ?? lower,
    noun,
    canonical === 'goes by' ? asName(words) : words,
  );
  const isKnownAlone =
    who.kind === 'author' &&
    scene.beliefs.about(lower).some(({ attribute }) => attribute === 'value');
  return [isKnownAlone ? { ...finding, who: { subject: lower }, attribute: 'value' } : finding];
}

/**
 * "My birthday is in May" is about the owner, who is this clause's subject. Returns the clause in
 * other words where another rule knows them better.
 */
export function ownedProperty(clause: Clause, owned: readonly Word[]): Finding[] | Clause | null {
  const noun = without(owned, FILLER);
  const lower = lowerOf(noun);
  if (noun.length === 0 || clause.who.kind === 'thing') return null;
  if (/^(?:hobby|hobbies|interests|passions?)$/.test(lower)) {
    // In "my hobby is knitting", the hobby does not knit.
    const listed = clause.tense === 'ongoing' ? clause.predicate : after(clause.predicate, LISTS);
    return tastesIn(clause, 'likes', 'enjoy', listed ?? []);
  }
  if (clause.key !== 'be') return ownSetting(clause, noun);
  if (/^(?:first )?name$/.test(lower))
    return clause.negated ? [] : nameOf(clause, nameAt(clause.rest, true));
  if (/^(?:birthday|date of birth)$/.test(lower)) return birthday(clause);
  if (GOAL.test(lower)) return goal(clause, lower);
  return (
    favourite(clause, noun, clause.rest) ?? paraphrased(clause, lower) ?? ownSetting(clause, noun)
  );
}
