import { conjugate } from '../grammar/inflect';
import { isConcrete } from '../grammar/nouns';
import { around, implied, lowerOf, phrase, without } from '../grammar/phrases';
import { keyOf, type Clause, type Finding } from '../scene';
import { WEEKDAY } from '../time/time-phrases';
import type { Word } from '../grammar/tokens';
import { bare, soleItem } from '../values';
import { ADVERBS } from '../grammar/verb-group';
import { anyOf, oneOf } from '../grammar/vocabulary';
import { sentence, stateOf, told } from '../wording';

/** Verbs whose simple present tells of a person's life, and not of the talk at hand. */
const HABIT = oneOf(`teach run manage lead coach collect volunteer shop wear grow ride cycle commute
  paint swim smoke practi[sc]e sing bake knit sew climb surf ski rent attend support report mentor
  breed sell earn deploy meditate jog train speciali[sz]e belong bank work head direct chair organi[sz]e host brew fish hike dance box row sail tutor
  freelance foster raise restore repair compete perform subscribe`);
const OFTEN = / to (?:work|school)$|^(?:to )?(?:a lot of|lots of|mostly) /;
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

const PARTICLES = phrase(
  `^(?:(?:up|out|off|down) )?${anyOf('in at on for with from to by near under over about into through')}|^(?:up|out|off|down)`,
);

/** A verb with its preposition is an attribute: "stops at", "wakes up at". */
export function ownVerb({ base, rest }: Clause): {
  verb: string;
  attribute: string;
  object: Word[];
} {
  const [, particles = [], object = rest] = around(rest, PARTICLES) ?? [];
  const verb = lowerOf([...implied(base), ...particles]);
  return { verb, attribute: conjugate(verb, false), object };
}

/** A verb of its own: "I volunteer at the food bank on weekends". */
export function routine(clause: Clause): Finding[] | null {
  const { base, rest, who } = clause;
  const isRegular = around(rest, RECURRING) !== null || OFTEN.test(lowerOf(rest));
  // "We host on Hetzner": a name after a preposition is particular enough for any verb.
  const isNamed =
    /^(?:on|with|at|in|for)$/.test(rest[0]?.lower ?? '') &&
    bare(rest.slice(1))[0]?.isName === true &&
    !clause.scene.speakers.some(({ name }) => keyOf(name) === rest[1]?.lower);
  const isPresent =
    clause.tense === 'present' ||
    (clause.isPerfect && clause.tense === 'ongoing' && clause.when !== null);
  if (
    !isPresent ||
    FLEETING.test(base) ||
    !(HABIT.test(base) || ALONE.test(base) || isRegular || isNamed)
  )
    return null;
  if (base === 'have' || (base === 'go' && !/^(?:to|\w+ing|for)$/.test(rest[0]?.lower ?? '')))
    return [];
  if (rest.length === 0) {
    if (!ALONE.test(base)) return [];
    return [{ ...stateOf(clause, 'habit', base, []), value: base }];
  }
  const { verb, attribute, object } = ownVerb(clause);
  const item = soleItem(without(object, ADVERBS));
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
