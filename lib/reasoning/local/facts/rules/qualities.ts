import { conjugate } from '../grammar/inflect';
import { isConcrete } from '../grammar/nouns';
import { around, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding } from '../scene';
import { itemsOf, PREPOSITION, soleItem, type Item } from '../values';
import { hasSense, isJudgement, oneOf, verbOf } from '../grammar/vocabulary';
import { stateOf } from '../wording';
import { isAnchored } from './worth';

const PASSING = oneOf(`here there back home away busy late tired sick hungry asleep awake done over
  fine okay ok right wrong sure key everything real true same different hard tough easy huge worth
  set up down out off on coming going gone`);
const SOLE_AGENT = oneOf('assigned_to owned_by led_by managed_by priced_at capped_at');
const PURPOSE = phrase('^(?:in charge of|responsible for|for)');
const ONLY = phrase('only$');
const STRESS = oneOf('so really very super always just');

/** "The bins are collected on Thursdays", "The billing service is owned by Olga". */
function passive(clause: Clause): Finding[] | null {
  const [verb, preposition, ...object] = clause.rest;
  if (!verb || !preposition || verbOf(verb.lower)?.form !== 'past') return null;
  const item =
    PREPOSITION.test(preposition.lower) && !isJudgement(verb.lower) ? soleItem(object) : null;
  if (!item || !(isAnchored(item.head) || isConcrete(item.head))) return null;
  const wording = lowerOf([verb, preposition]);
  const finding = stateOf(clause, `is ${wording}`, `be ${wording}`, item.head, item.tail);
  return [{ ...finding, oneValued: SOLE_AGENT.test(wording) }];
}

function isQuality({ who, adverbs }: Clause, { head, tail }: Item): boolean {
  const [first, last] = [head[0]!, head.at(-1)!];
  if (head.some(({ lower }) => isJudgement(lower)) || PASSING.test(lowerOf(head))) return false;
  if (first.lower === 'on' && /leave$|sabbatical$/.test(last.lower)) return true;
  if (isAnchored([...head, ...tail])) return !PREPOSITION.test(first.lower) || who.kind === 'thing';
  if (/^(?:an?|the)$/.test(first.lower)) return isConcrete(head);
  if (who.kind !== 'thing' || adverbs.some((each) => STRESS.test(each))) return false;
  if (head.length > 1) return lowerOf(head).startsWith('made of');
  return hasSense(last.lower, 'adj') && tail.length === 0 && !last.lower.endsWith('ing');
}

/** What a thing is. It can be many things at once, so none of these replaces another. */
export function qualities(clause: Clause): Finding[] {
  const { rest } = clause;
  if (clause.isPerfect) return [];
  const [, lead, duty] = around(rest, PURPOSE) ?? [];
  if (lead && duty) {
    const verb = lead.length > 1 ? 'be responsible for' : 'be for';
    return itemsOf(duty)
      .filter(({ head }) => isConcrete(without(head, ONLY)))
      .map(({ head, tail }) => stateOf(clause, conjugate(verb, false), verb, head, tail));
  }
  const name = rest[0]?.lower === 'called' ? soleItem(rest.slice(1)) : null;
  if (name) return [stateOf(clause, 'name', 'be called', name.head)];
  return (
    passive(clause) ??
    itemsOf(rest)
      .filter((item) => isQuality(clause, item))
      .map(({ head, tail }) => stateOf(clause, 'is', 'be', [...head, ...tail]))
  );
}
