import { sensesOf } from '../../language/lexicon';
import { isConcrete, isNameLike } from '../grammar/nouns';
import { after, around, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare, soleItem } from '../values';
import { COUNTRIES } from '../grammar/vocabulary';
import { isChange, isLasting, stateOf } from '../wording';
import { isPlaceName, placeIn, PLATFORM } from './place-names';

const LIVES = phrase(
  '^(?:live|living|reside|be (?:based|located|settled)) (?:here |over |out |up |down )?(?:in|at|on)',
);
const HAS_LIVED = phrase('^lived (?:here )?in');
const ALL_LIFE = phrase('(?:all my|my whole|my entire) life');
const MOVED = phrase(
  '^(?:moved|relocated|emigrated)(?: back| over| house| here)?(?: from(?: \\S+){1,3}?)? to',
);
const ORIGIN = phrase('^(?:(?:be|come) (?:originally )?from|grew up in|was raised in)');
const BIRTH = phrase('^was born(?: and raised)? in');
const NEAR = phrase('^(?:live|living) (?:near|outside|just outside|close to|next to|by)');
const IS_IN = phrase('^be in');

/** "I live in Portugal" need not end "I live in Porto", though it may. */
function besideTown(finding: Finding, clause: Clause): Finding {
  const towns = clause.scene.beliefs
    .about(clause.who.subject)
    .filter(
      ({ attribute, value }) => attribute === 'lives in' && !COUNTRIES.has(value.toLowerCase()),
    );
  const isPlain = !isChange(clause) && !clause.negated && !clause.hasEnded;
  if (towns.length === 0 || !isPlain || !COUNTRIES.has(finding.value.toLowerCase())) return finding;
  return { ...finding, oneValued: false, contradicts: towns.flatMap(({ id }) => id ?? []) };
}

function home(clause: Clause, words: Word[]): Finding[] {
  const [, preposition = 'in'] =
    / (in|at|on)$/.exec(lowerOf(clause.predicate.slice(0, -words.length))) ?? [];
  const item = soleItem(words);
  if (!item || !isLasting(clause)) return [];
  const isStreet = /^\d| (?:street|st|road|rd|avenue|ave|lane|drive)$/.test(lowerOf(item.head));
  if (isStreet) return [stateOf(clause, 'address', `live ${preposition}`, item.head, item.tail)];

  const place = preposition === 'in' ? placeIn(words) : null;
  const verb = clause.who.kind === 'named' && clause.key === 'be' ? 'be based in' : 'live in';
  if (place) return [besideTown(stateOf(clause, 'lives in', verb, place.head, place.tail), clause)];
  const isDwelling = bare(item.head).length < item.head.length && isConcrete(item.head);
  return isDwelling ? [stateOf(clause, 'home', `live ${preposition}`, item.head, item.tail)] : [];
}

/** Where someone lives, and where they come from. */
export const places: Rule = (clause) => {
  const { predicate, who } = clause;
  const isStill =
    clause.isPerfect && (clause.when !== null || around(predicate, ALL_LIFE) !== null);
  const lives =
    after(predicate, LIVES) ?? (isStill ? after(without(predicate, ALL_LIFE), HAS_LIVED) : null);
  if (lives) return home(clause, lives);

  // "I'm in Lyon" may be a visit, and "these days" says that it is not.
  const settled = /\b(?:these days|nowadays)\b/.test(clause.context)
    ? after(predicate, IS_IN)
    : null;
  if (settled && placeIn(settled)) return home(clause, settled);

  const near = around(predicate, NEAR);
  const nearby = near && soleItem(near[2]);
  if (nearby)
    return [stateOf(clause, 'lives near', `live ${lowerOf(near[1].slice(1))}`, nearby.head)];

  const target = placeIn(after(predicate, MOVED) ?? []);
  if (target && !clause.negated) {
    const senses = sensesOf(target.head.at(-1)!.lower);
    const isPlace =
      target.head.length > 1 ||
      senses.length === 0 ||
      senses.some((sense) => /location|object|person|group/.test(sense));
    const tail = /^(?:,|with) /.test(lowerOf(target.tail)) ? target.tail : [];
    // In "moved from Jira to Linear", the first name tells what the second is.
    const source = / from (\S+) to /.exec(lowerOf(predicate))?.[1] ?? '';
    const isTool =
      PLATFORM.test(source) ||
      clause.scene.beliefs.withValue(source).some(({ attribute }) => attribute === 'uses');
    // So it does in "moved from podcasts to reading".
    const origin = predicate.filter(({ lower }) => lower === source);
    const isPastime =
      origin.length > 0 &&
      !isPlaceName(origin) &&
      !isNameLike(predicate.findLast(({ lower }) => lower === target.head[0]!.lower)!);
    if (isPlace && !isTool && !isPastime)
      return [stateOf(clause, 'lives in', 'live in', target.head, tail)];
  }

  const undated = { ...clause, when: null };
  const from = after(predicate, ORIGIN) ?? [];
  const village = soleItem(from);
  const isNearby =
    village &&
    /^(?:near|outside) /.test(lowerOf(village.tail)) &&
    isPlaceName(village.tail.slice(1));
  const origin = isNearby ? { head: [...village.head, ...village.tail], tail: [] } : placeIn(from);
  if (origin) {
    const finding = stateOf(undated, 'comes from', 'be from', origin.head, origin.tail);
    if (clause.tense !== 'past') return [finding];
    return [
      {
        ...finding,
        oneValued: false,
        content: finding.content.replace(/ (?:is|are) from /, ' grew up in '),
      },
    ];
  }
  const birthplace = placeIn(after(predicate, BIRTH) ?? []);
  if (!birthplace || clause.negated) return null;
  const finding = stateOf(undated, 'born in', 'be born in', birthplace.head, birthplace.tail);
  return [
    {
      ...finding,
      content: finding.content.replace(
        / (?:is|are) born /,
        who.isPlural ? ' were born ' : ' was born ',
      ),
    },
  ];
};
