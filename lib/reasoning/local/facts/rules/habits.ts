import { substanceOf } from '../../lexicon';
import { WEEKDAY } from '../dates';
import { thirdPersonOf } from '../inflect';
import type { Clause, Finding, Rule } from '../scene';
import { after, around, implied, lowerOf, phrase, without, type Word } from '../tokens';
import { bare, isConcrete, isNameLike, itemsOf, PREPOSITION, soleItem } from '../values';
import { anyOf, hasSense, LANGUAGES, oneOf } from '../vocabulary';
import { isLasting, sentence, stateOf, told } from '../wording';
import { PLATFORM } from './places';

type Test = (head: Word[]) => boolean;

const isThing: Test = (head) => isConcrete(head) && !PREPOSITION.test(head[0]!.lower);
const isNamed: Test = (head) => head.some((word) => isNameLike(word) || PLATFORM.test(word.lower));
const isTangible: Test = (head) => {
  const { lemma } = head.at(-1)!;
  return isThing(head) && !PASSING.test(lemma) && (isNamed(head) || substanceOf(lemma) >= 0.5);
};
const isTool: Test = (head) =>
  isThing(head) &&
  (isNamed(head) || isTangible(head) || (head.length === 1 && head[0]!.lower !== 'art'));
const isOwned: Test = (head) =>
  /^(?:an?|two|three|four|\d+)$/.test(head[0]!.lower) && isTangible(head);

/** What people "have" for a moment, or in a manner of speaking. */
const PASSING = oneOf(`bug error file list table array function class string column form draft look
  shot hand head back eye heart foot ball drink coffee lunch dinner breakfast snack field model api`);

/** Attribute, pattern, how the sentence puts it, and what its value must be. */
const PHRASINGS: [string, RegExp, string, Test][] = [
  ['uses', phrase('^(?:use|using|rely on|(?:code|program|develop) in)'), 'use', isTool],
  [
    'uses',
    phrase('^(?:be on|run|running|write|work with|working with)'),
    'use',
    (head) => PLATFORM.test(bare(head)[0]?.lower ?? ''),
  ],
  [
    'speaks',
    phrase('^(?:speak|be fluent in)'),
    'speak',
    (head) => head.some(({ lower }) => LANGUAGES.has(lower)),
  ],
  ['drives', phrase('^drive'), 'drive', isOwned],
  ['has', phrase('^own'), 'own', isThing],
  ['has', phrase('^have'), 'have', isOwned],
  ['eats', phrase('^eat'), 'eat', isThing],
  ['drinks', phrase('^drink'), 'drink', isThing],
  ['plays', phrase('^play'), 'play', isThing],
  [
    'lives with',
    phrase('^(?:live|living) with'),
    'live with',
    (head) =>
      isNamed(head) || hasSense(head.at(-1)!.lemma, 'noun.person', 'noun.animal', 'noun.group'),
  ],
  ['works on', phrase('^(?:work on|working on)'), 'be working on', isThing],
  ['works on', phrase('^(?:building|developing)(?= an? )'), 'be building', isThing],
  ['works on', phrase('^writing(?= an? | my )'), 'be writing', isThing],
  [
    'learning',
    phrase('^(?:learning|learn|trying to learn|teaching myself)(?: how)?'),
    'be learning',
    (head) =>
      isThing(head) ||
      (head[0]!.lower === 'to' &&
        !/^to (?:be|let|accept|appreciate|love|take|find)/.test(lowerOf(head))),
  ],
];

/** Verbs whose simple present tells of a person's life, and not of the talk at hand. */
const HABIT = oneOf(`teach run manage lead coach collect volunteer shop wear grow ride cycle commute
  paint swim smoke practi[sc]e sing bake knit sew climb surf ski rent attend support report mentor
  breed sell earn deploy meditate jog train speciali[sz]e belong bank work`);
const ALONE = oneOf('smoke vape drink drive swim meditate cook');

/** Verbs of thought, speech and need, which tell nothing that lasts. */
export const FLEETING = oneOf(`be think know see mean guess hope wish believe feel agree understand
  wonder need want try get appreciate remember forget love like hate miss say tell ask thank admire
  suppose realize realise notice find seem sound look hear imagine promise bet doubt mind care keep
  let help make give bring remind inspire matter show happen come become decide figure expect mention
  consider worry struggle fail depend deserve mess turn continue tend motivate push`);

export const RECURRING = phrase(
  `(?:every|each) (?:other )?(?:day|morning|evening|night|week|weekend|weekday|month|year|summer|winter|${WEEKDAY})|${WEEKDAY}s|${anyOf(
    'daily weekly monthly weekends weekdays (?:once|twice|times)_(?:a|per)_\\w+',
  )}`,
);

const SWITCHED = phrase(
  '^(?:switched|migrated|moved|changed|upgraded)(?: over| back)?(?= from | to )',
);
const TO = phrase('to');
const FROM = phrase('^from');
const INDIGESTIBLE = phrase('^(?:have|eat|drink|tolerate)');
const BEEN_PLAYING = phrase('^(?:playing|played|used)');

function switched(clause: Clause, words: Word[]): Finding[] | null {
  const [left = [], , right = []] = around(words, TO) ?? [];
  const [target = right, , source = without(left, FROM)] = around(right, phrase('from')) ?? [];
  const [old, current] = [soleItem(source), soleItem(target)];
  if (!current || !isNamed(current.head) || clause.negated) return null;
  const ended = old ? [stateOf({ ...clause, hasEnded: true }, 'uses', 'use', old.head)] : [];
  return [...ended, stateOf(clause, 'uses', 'use', current.head, current.tail)];
}

/** A verb of its own: "I volunteer at the food bank on weekends". */
function habit(clause: Clause): Finding[] | null {
  const { base, rest, who } = clause;
  const isRegular = around(rest, RECURRING) !== null;
  const isPresent = clause.tense === 'present' || (clause.tense === 'ongoing' && clause.isPerfect);
  if (!isPresent || FLEETING.test(base) || !(HABIT.test(base) || ALONE.test(base) || isRegular))
    return null;
  if (rest.length === 0) {
    if (!ALONE.test(base)) return [];
    return [{ ...stateOf(clause, 'habit', base, []), value: base }];
  }
  const preposition =
    PREPOSITION.test(rest[0]!.lower) && !/^e/.test(rest[0]!.lower) ? rest[0]!.lower : null;
  const verb = preposition ? `${base} ${preposition}` : base;
  const attribute = verb.replace(base, thirdPersonOf(base));
  const item = soleItem(rest.slice(preposition ? 1 : 0));
  if (
    !item ||
    !(
      isConcrete(item.head) ||
      isRegular ||
      /^(?:remotely|nights|part-time|full-time)$/.test(lowerOf(item.head))
    )
  )
    return [];
  const finding = stateOf(clause, attribute, verb, item.head, item.tail);
  const frequency = clause.adverbs.find((each) =>
    /^(?:often|sometimes|usually|occasionally)$/.test(each),
  );
  const content =
    frequency && !clause.negated
      ? sentence(who.name, frequency, attribute, told([...item.head, ...item.tail], clause))
      : finding.content;
  return [{ ...finding, content, oneValued: attribute === 'reports to' || base === 'earn' }];
}

/** What someone uses, has, eats, plays, works on and does. */
export const habits: Rule = (clause) => {
  const change = after(clause.predicate, SWITCHED);
  if (change) return switched(clause, change);
  if (!isLasting(clause)) return null;

  let { predicate } = clause;
  if (clause.tense === 'ability') {
    const food = clause.negated ? after(predicate, INDIGESTIBLE) : null;
    const isFood =
      food &&
      (clause.base !== 'have' || hasSense(food.at(-1)?.lemma ?? '', 'noun.food', 'noun.substance'));
    if (isFood) predicate = [...implied(clause.base === 'drink' ? 'drink' : 'eat'), ...food];
    else if (clause.base !== 'speak' && clause.base !== 'play') return [];
  } else if (
    clause.isPerfect &&
    !clause.negated &&
    (clause.when || clause.tense === 'ongoing') &&
    after(predicate, BEEN_PLAYING)
  ) {
    predicate = [...implied(clause.base), ...clause.rest];
  }

  for (const [attribute, pattern, verb, fits] of PHRASINGS) {
    const items = itemsOf(after(predicate, pattern) ?? [], clause.negated).filter(({ head }) =>
      fits(head),
    );
    if (items.length > 0)
      return items.map(({ head, tail }) => stateOf(clause, attribute, verb, head, tail));
  }
  return habit(clause);
};
