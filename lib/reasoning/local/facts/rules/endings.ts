import { termsOf } from '@/lib/core/text/terms';
import { articleFor } from '../grammar/inflect';
import { isConcrete, isNameLike } from '../grammar/nouns';
import { after, implied, lowerOf, phrase, textOf } from '../grammar/phrases';
import type { Belief, Clause, Finding, Rule } from '../scene';
import { isPlural } from '../grammar/subject-end';
import type { Word } from '../grammar/tokens';
import { bare, itemsOf, soleItem } from '../values';
import { hasSense, oneOf } from '../grammar/vocabulary';
import { asName, endOf, stateOf } from '../wording';
import { events } from './events';

const LOST_JOB = phrase(
  '^(?:(?:quit|left|lost|resigned from) (?:my|his|her|their) job|(?:got|was|be) (?:fired|laid off|made redundant)|resigned|retired)(?: at| from| by)?',
);
const LEFT = phrase('^(?:quit|left|moved (?:out of|away from))');
const GAVE_UP = phrase(
  '^(?:gave up(?! on)|given up(?! on)|quit|cut out|dropped|ditched|cancell?ed|uninstalled|stopped|be off)',
);
const PARTED_WITH = phrase('^(?:sold|gave away|got rid of|scrapped)');
const DIED = phrase('^(?:died|passed away)');
const DRINK = oneOf('coffee tea alcohol beer wine soda caffeine milk booze');

/** The facts of these attributes that speak of what the words name. */
function believed(
  { scene, who }: Clause,
  attributes: RegExp,
  words: readonly Word[] | null,
): Belief[] {
  const terms = termsOf(textOf(words ?? []));
  if (words && terms.length === 0) return [];
  return scene.beliefs.about(who.subject).filter(({ attribute, value }) => {
    const own = termsOf(value);
    return attributes.test(attribute) && terms.every((term) => own.includes(term));
  });
}

function givenUp(clause: Clause, words: Word[]): Finding[] {
  return itemsOf(words).flatMap(({ head }) => {
    const known = believed(
      clause,
      /^(?:uses|eats|drinks|plays|medication|learning|studies|diet)$/,
      head,
    );
    if (known.length > 0) return known.map((each) => endOf(each, clause.when));
    const noun = head.at(-1)!;
    const verb = DRINK.test(noun.lower)
      ? 'drink'
      : hasSense(noun.lemma, 'noun.food') && head.length === 1
        ? 'eat'
        : null;
    if (/^(?:ditch|uninstall|cancel)$/.test(clause.base) && head.every(isNameLike)) {
      return [stateOf(clause, 'uses', 'use', head)];
    }
    return verb && clause.base !== 'drop' ? [stateOf(clause, `${verb}s`, verb, head)] : [];
  });
}

/** What ends without a "no longer": "I quit Acme", "I sold my car". */
export const endings: Rule = (said) => {
  if (said.negated) return null;
  const clause = { ...said, hasEnded: true };
  const { predicate, who, scene } = clause;
  const withEvent = (ended: Finding[]): Finding[] => [...ended, ...(events(said) ?? [])];

  const lostJob = after(predicate, LOST_JOB);
  const left = soleItem(lostJob ?? after(predicate, LEFT) ?? [])?.head;
  const held = left ? believed(clause, /^(?:works at|studies at|lives in)$/, left) : [];
  // "I left Berlin on Monday" is as likely a journey.
  const quitted = held.filter(
    ({ attribute }) => attribute !== 'lives in' || clause.base === 'move',
  );
  if (quitted.length > 0) return quitted.map((each) => endOf(each, clause.when));
  const isEmployer = left?.every(
    (word) => isNameLike(word) && !hasSense(word.lower, 'noun.location', 'noun.object'),
  );
  if (left && isEmployer && held.length === 0 && clause.base !== 'move') {
    const dropped = givenUp(clause, left);
    return dropped.length > 0 ? dropped : [stateOf(clause, 'works at', 'work at', asName(left))];
  }
  if (
    lostJob &&
    left &&
    !left.some(isNameLike) &&
    / (?:from|at) (?:the|an?) /.test(lowerOf(predicate))
  ) {
    return withEvent([stateOf(clause, 'works at', 'work at', left)]);
  }
  if (lostJob) {
    const employers = left?.some(({ isName }) => isName)
      ? []
      : believed(clause, /^works at$/, null);
    return withEvent(
      employers.length === 1 ? employers.map((each) => endOf(each, clause.when)) : [],
    );
  }

  const dropped = givenUp(clause, after(predicate, GAVE_UP) ?? []);
  if (dropped.length > 0) return dropped;

  const sold = soleItem(after(predicate, PARTED_WITH) ?? [])?.head;
  if (sold && /^(?:my|our|the|his|her|their)$/.test(sold[0]!.lower) && isConcrete(sold)) {
    const named = believed(clause, /^(?:has|drives|uses|rides)$/, bare(sold));
    const cars = lowerOf(bare(sold)) === 'car' ? believed(clause, /^(?:drives|car)$/, null) : [];
    const known = [...named, ...(cars.length === 1 ? cars : [])];
    if (known.length > 0) return withEvent(known.map((each) => endOf(each, clause.when)));
    const article = implied(articleFor(lowerOf(bare(sold))));
    const owned = isPlural(sold.at(-1)!) ? bare(sold) : [...article, ...bare(sold)];
    return withEvent([stateOf(clause, 'has', 'have', owned)]);
  }

  if (!after(predicate, DIED)) return null;
  const pets = scene.beliefs
    .about(scene.author.subject)
    .filter(
      ({ attribute, value }) =>
        attribute === 'pet' && (value === who.name || value === lowerOf(who.words)),
    );
  return withEvent(pets.map((each) => endOf(each, clause.when)));
};
