import { conjugate, thirdPersonOf } from '../inflect';
import { isConcrete, isNameLike, isNumber } from '../nouns';
import type { Clause, Finding, Rule } from '../scene';
import { CLOCK, WEEKDAY } from '../time-phrases';
import { around, implied, lowerOf, phrase } from '../tokens';
import { itemsOf, PREPOSITION, soleItem, type Item } from '../values';
import { hasSense, isJudgement, oneOf, verbOf } from '../vocabulary';
import { isLasting, sentence, stateOf, told } from '../wording';
import { FLEETING, ownVerb } from './routines';
import { isAnchored } from './worth';

/** Said with a number, these have one at a time. */
const MEASURES = oneOf(`holds costs weighs seats lasts measures runs_at opens_at closes_at starts_at
  ends_at begins_at leaves_at departs_at arrives_at listens_on operates_at expires_in`);
const SINGLE = oneOf(
  'charges_in charges_at parks_in reports_to belongs_to leaves_from departs_from',
);
const DATED = oneOf(
  'end start begin expire open close renew launch arrive leave ship finish reopen',
);

const PASSING = oneOf(`here there back home away busy late tired sick hungry asleep awake done over
  fine okay ok right wrong sure key everything real true same different hard tough easy huge worth
  up down out off on coming going gone`);
const WEEKLY = oneOf(WEEKDAY);
const PERSONAL = phrase('me|us|you|your|i|we|myself');
const TIME_OF_DAY = phrase(CLOCK);

function described(clause: Clause): Finding[] {
  const { rest, who } = clause;
  const isPassive =
    verbOf(rest[0]?.lower ?? '')?.form === 'past' && PREPOSITION.test(rest[1]?.lower ?? '');
  if (clause.isPerfect) return [];
  const name = rest[0]?.lower === 'called' ? soleItem(rest.slice(1)) : null;
  if (name) return [stateOf(clause, 'name', 'be called', name.head)];
  const agent = isPassive && !isJudgement(rest[0]!.lower) ? soleItem(rest.slice(2)) : null;
  if (agent && (isAnchored(agent.head) || isConcrete(agent.head))) {
    const verb = `be ${lowerOf(rest.slice(0, 2))}`;
    const oneValued = /^be (?:assigned to|owned by|led by|managed by|priced at|capped at)$/.test(
      verb,
    );
    return [
      { ...stateOf(clause, conjugate(verb, false), verb, agent.head, agent.tail), oneValued },
    ];
  }
  const fits = ({ head, tail }: Item): boolean => {
    const [first, last] = [head[0]!, head.at(-1)!];
    if (head.some(({ lower }) => isJudgement(lower) || (PASSING.test(lower) && head.length === 1)))
      return false;
    if (isAnchored([...head, ...tail]))
      return !PREPOSITION.test(first.lower) || who.kind === 'thing';
    if (/^(?:an?|the)$/.test(first.lower)) return isConcrete(head);
    if (first.lower === 'on') return /leave|sabbatical$/.test(last.lower);
    if (
      who.kind !== 'thing' ||
      clause.adverbs.some((each) => /^(?:so|really|very|super|always|just)$/.test(each))
    )
      return false;
    return head.length === 1
      ? hasSense(last.lower, 'adj') && tail.length === 0 && !last.lower.endsWith('ing')
      : lowerOf(head).startsWith('made of');
  };
  return itemsOf(rest)
    .filter(fits)
    .map(({ head, tail }) => stateOf(clause, 'is', 'be', [...head, ...tail]));
}

function scheduled(clause: Clause): Finding[] {
  const { who, when, base, negated } = clause;
  const detail = soleItem(clause.rest);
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

/** Plain statements about things and about other people. */
export const world: Rule = (clause) => {
  const { who, base, rest, tense } = clause;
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
  // "Dogs are loyal" is a saying. "Tomatoes need six hours of sun" is something to know.
  const isGeneric = who.kind === 'thing' && who.determiner === null && !isAnchored(who.words);
  if (isGeneric && !isAnchored(rest)) return [];
  if (base === 'be') return described(clause);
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
  return items.map(({ head, tail }) => {
    const isMeasure =
      MEASURES.test(attribute) && (head.some(isNumber) || around(head, TIME_OF_DAY) !== null);
    const finding = stateOf(clause, attribute, verb, head, tail);
    if (!isMeasure && !SINGLE.test(attribute)) return { ...finding, oneValued: false };
    // Closing at six on Saturdays does not replace closing at eight on weekdays.
    const qualifier = tail.length > 0 ? ` (${lowerOf(tail)})` : '';
    return { ...finding, attribute: attribute + qualifier, oneValued: true };
  });
};
