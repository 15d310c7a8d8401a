import { substanceOf } from '../../language/lexicon';
import { isConcrete, isNameLike } from '../grammar/nouns';
import { after, around, implied, lowerOf, phrase } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare, itemsOf, PREPOSITION, soleItem } from '../values';
import { hasSense, LANGUAGES, oneOf } from '../grammar/vocabulary';
import { isLasting, stateOf } from '../wording';
import { PLATFORM } from './place-names';
import { routine } from './routines';

type Test = (head: Word[]) => boolean;

const isThing: Test = (head) => isConcrete(head) && !PREPOSITION.test(head[0]!.lower);
const isNamed: Test = (head) => head.some((word) => isNameLike(word) || PLATFORM.test(word.lower));
const isTangible: Test = (head) => {
  const { lemma } = head.at(-1)!;
  return isThing(head) && !PASSING.test(lemma) && (isNamed(head) || substanceOf(lemma) >= 0.5);
};
/** A single word after "use" is a product, whatever else it means: "tidal", "notion". */
const isTool: Test = (head) =>
  head.length === 1
    ? !PREPOSITION.test(head[0]!.lower) && (isThing(head) || head[0]!.pos === 'ADJ')
    : isThing(head) && (isNamed(head) || isTangible(head));
const isOwned: Test = (head) =>
  /^(?:an?|two|three|four|\d+)$/.test(head[0]!.lower) &&
  (isTangible(head) || PAPER.test(head.at(-1)!.lower));
const isFood: Test = (head) =>
  hasSense(head.at(-1)!.lemma, 'noun.food') ||
  /^(?:dairy|gluten|carbs|caffeine)$/.test(head.at(-1)!.lower);

const SPORT = oneOf(
  'yoga pilates crossfit karate judo ballet gymnastics boxing triathlons improv pottery',
);
const PAPER = oneOf(
  'licen[cs]e permit visa passport membership subscription mortgage loan pension account business',
);

/** What people "have" for a moment, or in a manner of speaking. */
const PASSING = oneOf(`bug error file list table array function class string column form draft look
  shot hand head back eye heart foot ball drink coffee lunch dinner breakfast snack field model api`);

/** Attribute, pattern, how the sentence puts it, and what its value must be. */
const PHRASINGS: [string, RegExp, string, Test][] = [
  [
    'uses',
    phrase(
      '^(?:use|using|rely on|(?:code|program|develop|write (?:all |most of )?(?:my |our )?code) in|swear by)',
    ),
    'use',
    isTool,
  ],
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
  ['eats', phrase('^do'), 'eat', (head) => head.length === 1 && isFood(head)],
  ['does', phrase('^do'), 'do', (head) => SPORT.test(lowerOf(head))],
  ['avoids', phrase('^avoid'), 'avoid', isFood],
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
  ['reads', phrase('^reading'), 'be reading', (head) => head[0]!.isName],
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

const SWITCHED = phrase(
  '^(?:switched|migrated|moved|changed|upgraded)(?: over| back)?(?= from | to )',
);
const TO = phrase('to');
const FROM = phrase('from');
const INDIGESTIBLE = phrase('^(?:have|eat|drink|tolerate)');
const BEEN_PLAYING = phrase('^(?:playing|played|used)');

function switched(clause: Clause, words: Word[]): Finding[] | null {
  const [left = [], , right = []] = around(words, TO) ?? [];
  const [target = right, , source = left.slice(1)] = around(right, FROM) ?? [];
  const [old, current] = [soleItem(source), soleItem(target)];
  if (!current || !isNamed(current.head) || clause.negated) return null;
  // "Moved to Bath" is no change of tools.
  if (clause.base === 'move' && !old && !PLATFORM.test(current.head[0]!.lower)) return null;
  const ended = old ? [stateOf({ ...clause, hasEnded: true }, 'uses', 'use', old.head)] : [];
  return [...ended, stateOf(clause, 'uses', 'use', current.head, current.tail)];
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
    // "I never drink coffee after three" does not deny drinking coffee.
    const found = items.map(({ head, tail }) =>
      clause.negated || tail[0]?.lower === 'about'
        ? stateOf(clause, attribute, verb, [...head, ...tail])
        : stateOf(clause, attribute, verb, head, tail),
    );
    if (found.length > 0) return found;
  }
  return routine(clause);
};
