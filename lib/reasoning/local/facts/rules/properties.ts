import { kinOf } from '../kin';
import { authorOf, nameAt } from '../mentions';
import { isConcrete, isNameLike } from '../nouns';
import { keyOf, type Clause, type Finding, type Referent, type Rule } from '../scene';
import { isPlural } from '../subject-end';
import { after, implied, lowerOf, phrase, without, type Word } from '../tokens';
import { itemsOf, mainPart, soleItem } from '../values';
import { anyOf, hasSense } from '../vocabulary';
import { asName, sentence, stateOf, told, valueOf } from '../wording';
import { nameOf } from './descriptions';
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
const TO = phrase('^to');
function property(
  clause: Clause,
  owner: Referent,
  attribute: string,
  noun: readonly Word[],
  words: readonly Word[],
): Finding {
  const subject = {
    ...owner,
    name: `${owner.name}'s ${told(noun, clause)}`,
    isPlural: isPlural(noun.at(-1)!),
  };
  const kind = owner.kind === 'author' ? 'thing' : owner.kind;
  return {
    ...stateOf({ ...clause, who: { ...subject, kind } }, attribute, 'be', words),
    who: owner,
    oneValued: !subject.isPlural || attribute === 'pronouns',
  };
}

function favourite(
  clause: Clause,
  owner: Referent,
  noun: readonly Word[],
  words: readonly Word[],
): Finding[] | null {
  const thing = FAVOURITE.exec(lowerOf(noun))?.[1];
  if (!thing) return null;
  const item = soleItem(without(words, HEDGE));
  if (!item || /^(?:part|thing|one|memory|moment|way)s?\b/.test(thing)) return [];
  const attribute = `favourite ${thing.replace('color', 'colour').replace('movie', 'film')}`;
  return [property(clause, owner, attribute, noun, [...item.head, ...item.tail])];
}

/**
 * "My locker code is 5820" is about its owner. Returns the clause in other words where another rule
 * knows them better.
 */
export function ownedProperty(
  clause: Clause,
  owner: Referent,
  owned: readonly Word[],
): Finding[] | Clause | null {
  const noun = without(owned, FILLER);
  const lower = lowerOf(noun);
  const about = { ...clause, who: owner };
  if (noun.length === 0 || owner.kind === 'thing') return null;
  if (clause.key === 'be') {
    if (/^(?:first )?name$/.test(lower))
      return clause.negated ? [] : nameOf(about, nameAt(clause.rest, true));
    if (/^(?:birthday|date of birth)$/.test(lower) && clause.when) {
      const value = /\d{4}/.test(clause.when.said)
        ? clause.when.label
        : clause.when.label.replace(/^\w+day | \d{4}$/g, '');
      const content = sentence(
        `${owner.name}'s birthday is`,
        /^\d/.test(value) ? 'on' : 'in',
        value,
      );
      return clause.negated || value.startsWith('the')
        ? []
        : [{ who: owner, attribute: 'birthday', value, content }];
    }
    if (/^(?:hobby|hobbies|interests|passions?)$/.test(lower))
      return tastesIn(about, 'likes', 'enjoy', clause.rest);
    if (/^(?:\S+ )?(?:goal|dream|aim|ambition|resolution|plan)(?: for .+)?$/.test(lower)) {
      const item = soleItem(after(clause.rest, TO) ?? []);
      if (!item || clause.negated || !isConcrete(item.head)) return [];
      const value = [told([...item.head, ...item.tail], about), clause.when?.text]
        .filter(Boolean)
        .join(' ');
      const content = sentence(`${owner.name}'s`, lower, 'is to', value);
      return [{ who: owner, attribute: lower === 'plan' ? 'plan' : 'goal', value, content }];
    }
    const liked = favourite(about, owner, noun, clause.rest);
    if (liked) return liked;
    const verb = PARAPHRASES.find(([pattern]) => pattern.test(lower))?.[1];
    const first = clause.rest[0];
    const fits =
      first &&
      (isNameLike(first) ||
        (verb === 'work as' &&
          itemsOf(clause.rest).some(
            ({ head }) => hasSense(head.at(-1)!.lemma, 'noun.person') && head.at(-1)!.pos !== 'ADJ',
          )));
    if (verb && fits) return { ...about, predicate: [...implied(verb), ...clause.rest] };
  }
  if (noun.some((word) => kinOf(word)) && kinOf(noun.at(-1)!)) return null;

  const isMake =
    clause.key === 'be' &&
    hasSense(noun.at(-1)!.lemma, 'noun.artifact') &&
    /^an? /.test(lowerOf(clause.rest)) &&
    clause.rest.some((word) => isNameLike(word));
  const isPhone =
    lower === 'phone' && clause.key === 'be' && /^\+?[\d -]+$/.test(lowerOf(clause.rest));
  const words = isMake || isPhone ? mainPart(clause.rest) : settingIn(clause, noun);
  if (!words) return null;
  const canonical = isMake ? undefined : CANONICAL.find(([pattern]) => pattern.test(lower))?.[1];
  const finding = property(
    about,
    owner,
    canonical ?? lower,
    noun,
    canonical === 'goes by' ? asName(words) : words,
  );
  const { beliefs } = clause.scene;
  const isKnownAlone =
    owner.kind === 'author' && beliefs.about(lower).some(({ attribute }) => attribute === 'value');
  return [isKnownAlone ? { ...finding, who: { subject: lower }, attribute: 'value' } : finding];
}

/** "The wifi password is Otter", "Jazz is my favourite kind of music". */
export const settings: Rule = (clause) => {
  const { who, scene, rest } = clause;
  if (
    clause.key === 'be' &&
    rest[0]?.lower === 'my' &&
    who.determiner === null &&
    who.words.length > 0
  ) {
    const noun = without(mainPart(rest.slice(1)), FILLER);
    const liked = favourite({ ...clause, who: authorOf(scene) }, authorOf(scene), noun, who.words);
    if (liked) return liked;
  }
  const words = who.kind === 'thing' ? settingIn(clause, who.words) : null;
  if (!words) return null;
  const finding = {
    ...stateOf(clause, 'value', 'be', words),
    value: valueOf(words, clause),
    oneValued: !who.isPlural,
  };
  const own = scene.beliefs
    .about(scene.author.subject)
    .find(({ attribute }) => attribute === keyOf(who.subject));
  return [own ? { ...finding, who: scene.author, attribute: own.attribute } : finding];
};
