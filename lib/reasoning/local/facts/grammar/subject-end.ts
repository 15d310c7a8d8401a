import type { Word } from './tokens';
import { SKIPPED } from './verb-group';
import { oneOf, verbOf } from './vocabulary';

export const AUXILIARY = oneOf(`am is are was were has have had do does did will would can could
  should shall may might must`);

const OPENS_OBJECT = oneOf('an? the my our their his her \\d.*');

/** Verbs that the tagger often takes for nouns. */
export const PLAIN_VERB = oneOf(`live work use like love hate play study drive speak own need want
  run cost charge stock ship sponsor open close start end meet hold take sell serve stop leave weigh
  host store offer accept expire report manage teach drink eat prefer enjoy volunteer support handle
  deploy seat cover supply cycle coach lead park bark visit train`);

export function isPlural({ lower, lemma, isName }: Word): boolean {
  if (/^(?:people|children|staff)$/.test(lower)) return true;
  return !isName && /[^su']s$/.test(lower) && !/(?:is|ics|news)$/.test(lower) && lemma !== 'series';
}

function isFiniteAt(words: readonly Word[], i: number, head: Word): boolean {
  const [word, next] = [words[i]!, words[i + 1]];
  const verb = word.isName ? null : verbOf(word.lower);
  if (!verb || verb.form === 'ing' || /^(?:DET|ADP|PART|CCONJ|PUNCT)$/.test(head.pos)) return false;
  if (/^(?:my|our|your|his|her|their)$|'s$/.test(head.lower)) return false;
  // "A dog called Rex" is a noun phrase.
  if (/^(?:called|named)$/.test(word.lower) || AUXILIARY.test(next?.lower ?? '')) return false;
  const isJoint = words.slice(0, i).some(({ lower }) => lower === 'and');
  if (verb.form === 'base' && !isPlural(head) && !isJoint) return false;
  if (verb.form === 's' && head.pos === 'ADJ' && !PLAIN_VERB.test(verb.base)) return false;
  // In "the sales team meets", the next word is the better verb.
  const following = next && !next.isName ? verbOf(next.lower) : null;
  if (verb.form === 'base' && following?.form === 's' && PLAIN_VERB.test(following.base))
    return false;
  return word.pos === 'VERB' || PLAIN_VERB.test(verb.base) || OPENS_OBJECT.test(next?.lower ?? '');
}

const SUBJECT_WORDS = 8;
export const PRONOUN = oneOf('i we he she it they you who there');

/** Where the subject ends and its verbs begin, or −1. */
export function subjectEnd(words: readonly Word[]): number {
  if (PRONOUN.test(words[0]?.lower ?? '')) return words.length > 1 ? 1 : -1;
  for (let end = 1; end < Math.min(words.length, SUBJECT_WORDS + 1); end++) {
    if (words[end]!.pos === 'PUNCT') return -1;
    let i = end;
    while (SKIPPED.test(words[i]?.lower ?? '')) i++;
    if (i >= words.length) return -1;
    const isAuxiliary = AUXILIARY.test(words[i]!.lower) && !words[i]!.isName;
    if (isAuxiliary || isFiniteAt(words, i, words[end - 1]!)) return end;
  }
  return -1;
}
