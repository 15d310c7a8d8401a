import { conjugate } from '../grammar/inflect';
import { isConcrete, isNameLike, isNumber } from '../grammar/nouns';
import { after, around, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { soleItem } from '../values';
import { anyOf, hasSense, isJudgement, oneOf, verbOf } from '../grammar/vocabulary';
import { sentence, told } from '../wording';

/** Worth keeping even without a date. */
const MILESTONE = phrase(
  `^${anyOf(`bought adopted joined won graduated visited published launched opened founded signed_up
  enrolled sold married passed_(?:my|the) broke_my sprained injured lost_my_job quit_my_job
  travell?ed_to flew_to attended volunteered booked inherited earned completed retired resigned
  (?:got|was|be)_(?:married|engaged|divorced|promoted|accepted|fired|laid_off|made_redundant)
  died passed_away gave_birth had_a_baby had_surgery broke_up split_up took_up
  started_(?:a|an|my_own) ran_(?:a|my) studied majored finished_(?:reading|writing|building|my) lived_in worked_(?:at|as)`)}`,
);
const WHOLE = phrase(
  `^${anyOf(`(?:got|was|be)_(?:married|engaged|divorced|promoted|fired|laid_off|made_redundant) graduated
  retired resigned died passed_away gave_birth broke_up split_up moved relocated`)}$`,
);

/** Verbs that tell of the talk, or of a state of mind. */
export const NO_EVENT =
  oneOf(`be think know mean guess hope wish feel agree understand wonder need want try
  forget love like hate miss say tell ask thank realize realise notice seem sound look hear decide
  figure mention remember enjoy appreciate expect check keep let use struggle consider`);

const SOME_DAY = phrase('(?:one|some) ?day|eventually|soon|sometime');
/** Their past looks like their present. */
const UNMARKED = oneOf('read set cut hit shut split');
const PARTICLE = phrase('(?:up|out|off|down)$');
const OWN_OBJECT = phrase('^(?:an?|my|our)');

/** The words after the verb, if they say something that stands alone. */
export function detailOf(words: readonly Word[]): Word[] | null {
  const item = soleItem(around(words, SOME_DAY)?.[0] ?? words);
  if (!item) return null;
  const { head, tail } = item;
  const noun = without(head, PARTICLE);
  // In "signed up for a class" and "qualify as a vet", the substance comes after the preposition.
  const isLead = noun.length === 0 || (noun.length === 1 && noun[0]!.pos === 'VERB');
  const isTelling =
    isConcrete(noun) || (isLead && isConcrete(tail)) || tail.some(({ isName }) => isName);
  return isTelling ? [...head, ...tail] : null;
}

export function happening(
  clause: Clause,
  attribute: string,
  verb: string,
  detail: readonly Word[],
  lead = '',
): Finding {
  const { who, when } = clause;
  const value = [verb, told(detail, clause), when?.text].filter(Boolean).join(' ');
  const times =
    attribute === 'event'
      ? { validFrom: when?.from }
      : { validTo: attribute === 'plan' ? when?.to : null };
  return {
    who,
    attribute,
    value,
    content: sentence(who.name, lead, value),
    hasEnded: clause.hasEnded,
    ...times,
  };
}

function isWorthTelling({ predicate, when, who, base, rest, adverbs, context }: Clause): boolean {
  // "Tutorials dated last May" is a noun phrase.
  if (who.kind === 'thing' && who.determiner === null && !who.words.some(isNumber)) return false;
  if (when && !when.isFuture && when.relation !== 'since') return true;
  if (who.kind === 'thing') return false;
  const isJourney = /^(?:went|gone) to /.test(lowerOf(predicate)) && isNameLike(rest[1]!);
  const isNews =
    adverbs.some((each) => /^(?:just|finally)$/.test(each)) || /\brecently\b/.test(context);
  return (
    isJourney ||
    after(predicate, MILESTONE) !== null ||
    (isNews && !/^(?:have|find|see)$/.test(base) && after(rest, OWN_OBJECT) !== null)
  );
}

/** What happened: anything on a date, and news and life's milestones without one. */
export const events: Rule = (clause) => {
  const { predicate, when, who, key, base, rest } = clause;
  const isPassive =
    base === 'be' &&
    (key === 'was' || clause.isPerfect) &&
    (verbOf(rest[0]?.lower ?? '')?.form === 'past' || UNMARKED.test(rest[0]?.lower ?? ''));
  const isUnmarked = when?.isPast === true && UNMARKED.test(key);
  if ((clause.tense !== 'past' && !isPassive && !isUnmarked) || clause.negated) return null;
  const isPresence = /^was (?:in|at) /.test(lowerOf(predicate));
  if (!isWorthTelling(clause) || (NO_EVENT.test(base) && !isPassive && !isPresence)) return [];

  const perfect =
    clause.isPerfect && !key.endsWith('ed') ? `${conjugate('have', who.isPlural)} ` : '';
  const verb = base === 'be' ? (who.isPlural ? 'were' : 'was') : perfect + key;
  const isWhole = after(predicate, WHOLE) !== null || (rest.length === 0 && who.kind === 'thing');
  if (isWhole) return [happening(clause, 'event', verb, rest)];
  if (!isPassive) {
    const detail = detailOf(rest);
    return detail ? [happening(clause, 'event', verb, detail)] : [];
  }
  // "I was bored" is a mood. "The roof was patched" is not.
  const item = soleItem(rest);
  const isFelt = who.kind !== 'thing' && hasSense(verbOf(rest[0]!.lower)!.base, 'verb.emotion');
  const isMood = isFelt || isJudgement(rest[0]!.lower);
  return item && !isMood ? [happening(clause, 'event', verb, [...item.head, ...item.tail])] : [];
};
