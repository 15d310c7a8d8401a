import { isNameLike, isNumber } from '../grammar/nouns';
import { after, around, implied, lowerOf, phrase } from '../grammar/phrases';
import { referentOf } from '../referents';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { soleItem } from '../values';
import { anyOf, COUNTRIES, hasSense, oneOf } from '../grammar/vocabulary';
import { isChange, stateOf } from '../wording';
import { isTown } from './place-names';

const PLACE =
  anyOf(`in at on under behind inside beside above below near next_to by outside opposite
  underneath in_front_of on_top_of`);
const AT_PLACE = phrase(`^${PLACE}`);
const SOME_PLACE = phrase(PLACE);
const STOWED = phrase('^(?:keep|put|left|store|hid|parked|moved|stored)');
const NO_PLACE = oneOf(
  'way fire track point hold top line place order time board edge side mind heart hands? air works control progress',
);

/** A place that can be gone to, with the phrases that narrow it down. */
export function spotIn(words: readonly Word[]): [preposition: string, spot: Word[]] | null {
  const [, preposition, later] = around(words, AT_PLACE) ?? [];
  const item = later && soleItem(later);
  if (!preposition || !item) return null;
  const of = item.head.findIndex(({ lower }) => lower === 'of');
  const noun = item.head.at(of > 0 ? of - 1 : -1)!;
  const isSpot =
    item.head.some(
      (word) =>
        isNumber(word) || isNameLike(word) || (/^[a-z]$|[/.]/.test(word.lower) && word === noun),
    ) ||
    (!NO_PLACE.test(noun.lower) &&
      hasSense(noun.lemma, 'noun.artifact', 'noun.location', 'noun.object'));
  return isSpot ? [lowerOf(preposition), [...item.head, ...item.tail]] : null;
}

function isArea({ value, content }: Pick<Finding, 'value' | 'content'>): boolean {
  const lower = value.toLowerCase();
  const isName = /^\p{Lu}\p{Ll}+$/u.test(value) || isTown(lower) || COUNTRIES.has(lower);
  return isName && content.includes(` in ${value}`);
}

/** A garden may lie in Lisbon, so neither replaces the other. */
export function isSamePlace(clause: Clause, place: Finding): boolean {
  const { who, scene } = clause;
  const known = [who.subject, who.alias ?? '']
    .flatMap((subject) => scene.beliefs.about(subject))
    .filter(({ attribute }) => attribute === 'location');
  if (known.length === 0 || isChange(clause)) return false;
  return isArea(place)
    ? known.every(({ content }) => / (?:in|at|on) an? /.test(content))
    : known.some(isArea);
}

/** "I keep my passport in the drawer" is about the passport. */
export const stowed: Rule = (clause) => {
  const object = after(clause.predicate, STOWED);
  const [thing, preposition, later] =
    (object && around(object, clause.base === 'move' ? phrase('to') : SOME_PLACE)) ?? [];
  if (!thing || !preposition || !later || clause.negated) return null;
  const words = thing.length === 0 && clause.base === 'park' ? implied('my car') : thing;
  const who = /^(?:my|our|the)$/.test(words[0]?.lower ?? '')
    ? referentOf(words, clause.scene)
    : null;
  if (who?.kind !== 'thing') return null;
  if (clause.base === 'move' && later.length === 0) return null;
  const spot = spotIn([...(clause.base === 'move' ? implied('in') : preposition), ...later]);
  if (
    !spot ||
    !hasSense(
      who.words.at(-1)!.lemma,
      'noun.artifact',
      'noun.communication',
      'noun.act',
      'noun.group',
    ) ||
    NO_PLACE.test(who.words.at(-1)!.lower)
  )
    return null;
  const verb = `be ${clause.base === 'park' ? 'parked ' : ''}${spot[0]}`;
  return [stateOf({ ...clause, who, when: null }, 'location', verb, spot[1])];
};
