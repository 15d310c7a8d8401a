import { conjugate, thirdPersonOf } from '../grammar/inflect';
import { isConcrete, isNameLike, isNumber } from '../grammar/nouns';
import { around, implied, lowerOf, phrase } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import { CLOCK, WEEKDAY } from '../time/time-phrases';
import { itemsOf, soleItem, type Item } from '../values';
import { isJudgement, oneOf } from '../grammar/vocabulary';
import { endOf, isChange, isLasting, sentence, stateOf, told } from '../wording';
import { qualities } from './qualities';
import { FLEETING, ownVerb } from './routines';
import { isAnchored, isSaying } from './worth';

/** Said with a number, these have one at a time. */
const MEASURES = oneOf(`holds costs weighs seats lasts measures runs_at opens_at closes_at starts_at
  ends_at begins_at leaves_at departs_at arrives_at listens_on operates_at expires_in`);
const SINGLE = oneOf(
  'charges_in charges_at parks_in reports_to belongs_to leaves_from departs_from',
);
const DATED = oneOf(
  'end start begin expire open close renew launch arrive leave ship finish reopen',
);

const WEEKLY = oneOf(WEEKDAY);
const PERSONAL = phrase('me|us|you|your|i|we|myself');
const TIME_OF_DAY = phrase(CLOCK);

function scheduled(clause: Clause): Finding[] {
  const { who, when, base, negated } = clause;
  const detail = soleItem(clause.rest);
  if (when && base === 'be' && /^(?:closed|open)$/.test(lowerOf(clause.rest))) {
    const state = stateOf({ ...clause, when: null }, 'is', 'be', [
      ...clause.rest,
      ...implied(when.text),
    ]);
    return [{ ...state, validTo: when.to }];
  }
  if (!when || !DATED.test(base) || (clause.rest.length > 0 && !detail)) return [];
  const words = detail ? told([...detail.head, ...detail.tail], clause) : '';
  const content = sentence(who.name, conjugate(base, who.isPlural, negated), words, when.text);
  const isPlain = !detail || detail.head[0]!.lower === 'at';
  return [
    {
      who,
      attribute: `${thirdPersonOf(base)} on`,
      value: when.label,
      content,
      negated,
      oneValued: isPlain && /^(?:end|start|begin|expire|renew|launch)$/.test(base),
    },
  ];
}

function unitOf(value: string): string {
  return (
    /^\D*\d[\d.,]* ?(?![ap]m\b)(\p{L}+)/u.exec(value.toLowerCase())?.[1]?.replace(/s$/, '') ?? ''
  );
}

function statement(clause: Clause, attribute: string, verb: string, { head, tail }: Item): Finding {
  const isPort = attribute === 'runs on' && head[0]!.lower === 'port';
  const isMeasure =
    MEASURES.test(attribute) && (head.some(isNumber) || around(head, TIME_OF_DAY) !== null);
  if (!isMeasure && !isPort && !SINGLE.test(attribute)) {
    return { ...stateOf(clause, attribute, verb, [...head, ...tail]), oneValued: false };
  }
  // Six on Saturdays does not replace eight on weekdays, and 1400 rpm does not replace 3 bar.
  const finding = stateOf(clause, attribute, verb, head, tail);
  const unit = unitOf(finding.value);
  const isOtherUnit = clause.scene.beliefs
    .about(clause.who.subject)
    .some(
      (each) => each.attribute === attribute && unit && ![unit, ''].includes(unitOf(each.value)),
    );
  const qualifier = tail.length > 0 ? told(tail, clause) : isOtherUnit ? unit : '';
  return {
    ...finding,
    attribute: qualifier ? `${attribute} (${qualifier})` : attribute,
    oneValued: true,
  };
}

/** "Now builds 38 bikes a week" ends the fact that differs from it only in its number. */
function outdatedBy(
  { attribute, value, oneValued, negated, hasEnded }: Finding,
  clause: Clause,
): Finding[] {
  if (oneValued || negated || hasEnded || !isChange(clause) || clause.adverbs.includes('also'))
    return [];
  // Only a count: "sells model 3" may stand beside "sells model 5".
  const counted = (text: string): string | undefined => /^\d[\d.,]* (.+)/.exec(text)?.[1];
  const unit = counted(value);
  return clause.scene.beliefs
    .about(clause.who.subject)
    .filter(
      (each) =>
        unit &&
        each.attribute === attribute &&
        each.value !== value &&
        counted(each.value) === unit,
    )
    .map((each) => endOf(each, clause.when));
}

/** Plain statements about things and about other people. */
export const world: Rule = (clause) => {
  const { base, rest, tense } = clause;
  if (around(rest, PERSONAL)) return [];
  // "The bins go out on Tuesday" means every Tuesday.
  if (
    tense === 'present' &&
    !DATED.test(base) &&
    base !== 'be' &&
    WEEKLY.test(clause.when?.said ?? '')
  ) {
    return world({
      ...clause,
      when: null,
      rest: [...rest, ...implied(`on ${clause.when?.said}s`)],
    });
  }
  if (!isLasting(clause)) return tense === 'present' || tense === 'future' ? scheduled(clause) : [];
  if (tense !== 'present' || rest.length === 0) return [];
  if (isSaying(clause)) return [];
  if (base === 'be') return qualities(clause);
  if (FLEETING.test(base) && !(/^(?:need|keep|come|get)$/.test(base) && isAnchored(rest)))
    return [];

  if (rest[0]!.lower === 'to' && rest[1]?.pos === 'VERB') return [];
  const { verb, attribute: said, object } = ownVerb(clause);
  const attribute = said === 'owns' ? 'has' : said;
  const items = itemsOf(object, clause.negated).filter(
    ({ head }) =>
      (isConcrete(head) ||
        isAnchored(head) ||
        around(head, TIME_OF_DAY) ||
        head.some(isNameLike)) &&
      !head.some(({ lower, pos }) => pos === 'ADJ' && isJudgement(lower)),
  );
  // In "Mary has three", what is counted was said before.
  const isBareCount = attribute === 'has' && object.every(isNumber);
  if (isBareCount) return [];
  return items
    .map((item) => statement(clause, attribute, verb, item))
    .flatMap((finding) => [...outdatedBy(finding, clause), finding]);
};
