import { isOpinion } from '../../tagger';
import { CLOCK } from '../dates';
import { conjugate, thirdPersonOf } from '../inflect';
import type { Clause, Finding, Referent, Rule } from '../scene';
import { around, lowerOf, phrase, type Word } from '../tokens';
import {
  isConcrete,
  isNameLike,
  isNumber,
  itemsOf,
  PREPOSITION,
  soleItem,
  type Item,
} from '../values';
import { hasSense, oneOf, verbOf } from '../vocabulary';
import { isLasting, sentence, stateOf, told } from '../wording';
import { FLEETING, RECURRING } from './habits';

/** The conversation's own matter, which is gone when it ends. */
const AT_HAND = oneOf(`code function method error bug output input script test result reply response
  paragraph sentence line file variable value query loop page button link text draft essay version
  second first last former latter above following trick truth catch downside weather pic shot colou?r
  scene sunset painting piece atmosphere`);

/** Said with a number, these have one at a time. */
const MEASURES = oneOf(`holds costs weighs seats lasts measures runs_at opens_at closes_at starts_at
  ends_at begins_at leaves_at departs_at arrives_at listens_on operates_at expires_in`);
const SINGLE = oneOf(
  'charges_in charges_at parks_in reports_to belongs_to leaves_from departs_from',
);
const DATED = oneOf(
  'end start begin expire open close renew launch arrive leave ship finish reopen',
);

/** States that the tagger's list of praise and blame includes, and that are plain facts. */
const STATE = oneOf(
  'free closed open broken empty full locked available unavailable mandatory required banned allowed ready safe',
);
const PASSING = oneOf(`here there back home away busy late tired sick hungry asleep awake done over
  fine okay ok right wrong sure key everything real true same different hard tough easy huge worth
  up down out off on coming going gone`);
const PERSONAL = phrase('me|us|you|your|i|we|myself');
const TIME_OF_DAY = phrase(CLOCK);

/** Whether statements about it can outlive the conversation. */
export function isWorthKnowing({ kind, words }: Referent): boolean {
  if (kind !== 'thing' || words.some(isNumber)) return true;
  const preposition = words.findIndex(({ lower }) => PREPOSITION.test(lower) || lower === 'of');
  const noun = words.slice(0, preposition > 0 ? preposition : undefined);
  const last = noun.at(-1)!;
  if (words.some(({ lower, pos }) => pos === 'ADJ' && isOpinion(lower))) return false;
  return (
    !AT_HAND.test(last.lemma) &&
    (isConcrete(noun) ||
      /^(?:deadline|anniversary|holiday|vacation|shift|term|day)$/.test(last.lemma))
  );
}

function isAnchored(words: readonly Word[]): boolean {
  return words.some((word) => isNumber(word) || word.isName) || around(words, RECURRING) !== null;
}

function described(clause: Clause): Finding[] {
  const { rest, who } = clause;
  const isPassive =
    verbOf(rest[0]?.lower ?? '')?.form === 'past' && PREPOSITION.test(rest[1]?.lower ?? '');
  const fits = ({ head, tail }: Item): boolean => {
    const [first, last] = [head[0]!, head.at(-1)!];
    if (
      head.some(
        ({ lower }) =>
          (isOpinion(lower) && !STATE.test(lower)) || (PASSING.test(lower) && head.length === 1),
      )
    )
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
      ? hasSense(last.lower, 'adj') &&
          (isPassive || tail.length === 0) &&
          !last.lower.endsWith('ing')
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
  if (!isLasting(clause)) return tense === 'present' || tense === 'future' ? scheduled(clause) : [];
  if (tense !== 'present' || rest.length === 0) return [];
  // "Dogs are loyal" is a saying. "Tomatoes need six hours of sun" is something to know.
  const isGeneric = who.kind === 'thing' && who.determiner === null && !isAnchored(who.words);
  if (isGeneric && !isAnchored(rest)) return [];
  if (base === 'be') return described(clause);
  if (FLEETING.test(base) && !(/^(?:need|keep|come|get)$/.test(base) && isAnchored(rest)))
    return [];

  const preposition =
    PREPOSITION.test(rest[0]!.lower) && !/^e/.test(rest[0]!.lower) ? rest[0]!.lower : null;
  if (preposition === 'to' && rest[1]?.pos === 'VERB') return [];
  const verb = preposition ? `${base} ${preposition}` : base;
  const attribute = verb.replace(base, thirdPersonOf(base));
  const items = itemsOf(rest.slice(preposition ? 1 : 0), clause.negated).filter(
    ({ head }) =>
      (isConcrete(head) ||
        isAnchored(head) ||
        around(head, TIME_OF_DAY) ||
        head.some(isNameLike)) &&
      !head.some(({ lower, pos }) => pos === 'ADJ' && isOpinion(lower) && !STATE.test(lower)),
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
