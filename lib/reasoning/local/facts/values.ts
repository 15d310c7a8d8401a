import { trimmed } from './grammar/fillers';
import { around, lowerOf, phrase, without } from './grammar/phrases';
import type { Word } from './grammar/tokens';
import { anyOf, oneOf, verbOf } from './grammar/vocabulary';

export const PREPOSITION = oneOf(`in at on for with from to by near under over about during without
  as into through after before behind inside outside around across than since until every each like`);

/** These mean nothing away from the conversation. */
const POINTER = oneOf(`it its this that these those them they him he she you your yours yourself
  there here such same both either something anything everything nothing someone anyone everyone
  stuff things? ones what how why whatever another others? much more less enough so
  yesterday today tomorrow tonight ago me us myself ourselves i we mine`);

const SUBORDINATE = phrase(
  anyOf(`; : when whenever while where which who whose that because so_that but i we especially
  rather_than instead_of including such_as even just as_well too(?=$) since so(?!_much|_many) called named not`),
);

/** Pairs that name one thing. */
const PAIR = phrase(
  `(?:${`salt pepper,salt vinegar,fish chips,mac cheese,macaroni cheese,bread butter,rock roll,
  gin tonic,rhythm blues,drum bass,black white,sweet sour,track field,arts crafts,bed breakfast,
  butter jelly,research development,health safety,dungeons dragons,marks spencer,pride prejudice,
  war peace,simon garfunkel,ben jerry's,tom jerry,rick morty,barnes noble,johnson johnson,
  procter gamble,ernst young,trinidad tobago,bosnia herzegovina,law order,crime punishment`
    .split(/,\s*/)
    .map((pair) => pair.replace(' ', ' and '))
    .join('|')})`,
);

const DETERMINER = phrase(
  `^${anyOf('a_bit_of a_little(?:_bit_of)?(?=_\\S+$) a_lot_of lots_of an? the my our their his her some any')}`,
);

const HEAD_WORDS = 8;
const VALUE_WORDS = 16;

/** A thing that is spoken of, and the phrases after it: "Postgres", "in production". */
export interface Item {
  head: Word[];
  tail: Word[];
}

export function bare(words: readonly Word[]): Word[] {
  return without(words, DETERMINER);
}

function isVague(words: readonly Word[]): boolean {
  const last = words.at(-1);
  if (!last || /^(?:my|our|her|his|their)$/.test(last.lower)) return true;
  // The "A" of "hall A" is no article.
  const isCutOff =
    /^(?:DET|ADP|[CS]CONJ|AUX|PART|PUNCT)$/.test(last.pos) &&
    !/^(?:a|up|out|off|down)$/.test(last.lower);
  const isSpeech = ({ text }: Word): boolean => text.split(' ').length > HEAD_WORDS;
  return (
    (isCutOff && !last.isName) ||
    words.some(({ lower }) => /^(?:is|are|was|were)$/.test(lower)) ||
    words.some((word) => (POINTER.test(word.lower) && !word.isName) || isSpeech(word))
  );
}

/** In "a safe, quiet place" and "red and green peppers", the joint parts nothing. */
function isBetweenAdjectives(words: readonly Word[], i: number): boolean {
  const [before, next] = [words[i - 1], words[i + 1]];
  const isAdjective = (word?: Word): boolean =>
    word !== undefined && !word.isName && (word.pos === 'ADJ' || word.lower.endsWith('ing'));
  const hasNoun = /^(?:NOUN|PROPN|ADJ)$/.test(words[i + 2]?.pos ?? '');
  return before?.pos === 'ADJ' && isAdjective(before) && isAdjective(next) && hasNoun;
}

/** Cuts before each preposition, and keeps the phrases up to the first vague one. */
function itemOf(words: readonly Word[]): Item | null {
  const phrases: Word[][] = [[]];
  for (const word of trimmed(words)) {
    const current = phrases.at(-1)!;
    const opens =
      PREPOSITION.test(word.lower) && current.some(({ lower }) => !PREPOSITION.test(lower));
    if (opens) phrases.push([word]);
    else current.push(word);
  }
  const [head = [], ...others] = phrases.map(trimmed);
  if (isVague(head) || head.length > HEAD_WORDS) return null;
  const tail: Word[] = [];
  for (const each of others) {
    // "To assess" has lost what is assessed.
    const isDangling =
      each.length === 2 &&
      each[0]!.lower === 'to' &&
      each[1]!.pos === 'VERB' &&
      each[1]!.lower !== 'work';
    if (isDangling || isVague(each) || head.length + tail.length + each.length > VALUE_WORDS) break;
    tail.push(...each);
  }
  return { head, tail };
}

/** The words up to a subordinate clause or an afterthought. */
export function mainPart(words: readonly Word[]): Word[] {
  const own = around(words, SUBORDINATE)?.[0] ?? [...words];
  const comma = own.findIndex(({ lower }, i) => lower === ',' && !isBetweenAdjectives(own, i));
  if (comma <= 0) return comma < 0 ? trimmed(own) : [];
  const later = lowerOf(own.slice(comma));
  const isList =
    /^(?:, (?!and |or |not )\S+(?: \S+){0,3} )+(?:, )?(?:and|or) |^(?:, \S+ ?){2,}$/.test(later);
  return trimmed(isList ? own : own.slice(0, comma));
}

/** One thing, however many "and"s it holds. */
export function soleItem(words: readonly Word[]): Item | null {
  return itemOf(mainPart(words));
}

/** "Magnet and Shram" are two. "Salt and pepper" is one, and so is "walks in Wales and Spain". */
export function itemsOf(words: readonly Word[], negated = false): Item[] {
  const own = mainPart(words);
  const pair = around(own, PAIR)?.[1][1];
  const parts: Word[][] = [[]];
  own.forEach((word, i) => {
    const current = parts.at(-1)!;
    const isJoint = /^(?:,|and)$/.test(word.lower) || (negated && /^n?or$/.test(word.lower));
    const preposition = current.find(({ lower }) => PREPOSITION.test(lower));
    const isParallel =
      !preposition || own.slice(i + 2).some(({ lower }) => lower === preposition.lower);
    // "Baking bread and cakes" is one activity.
    const sharesVerb =
      word.lower === 'and' &&
      current.length > 1 &&
      own[i + 1]?.pos === 'NOUN' &&
      !own[i + 1]!.lower.endsWith('ing') &&
      verbOf(current[0]!.lower)?.form === 'ing';
    if (isJoint && !sharesVerb && word !== pair && isParallel && !isBetweenAdjectives(own, i))
      parts.push([]);
    else current.push(word);
  });
  return parts.flatMap((part) => itemOf(part) ?? []);
}
