import { OPENER, trimmed } from './fillers';
import { kinOf } from './kin';
import { after, lowerOf, phrase, without } from './phrases';
import { AUXILIARY, PLAIN_VERB, PRONOUN, subjectEnd } from './subject-end';
import { findTime } from '../time/time-phrases';
import type { Word } from './tokens';
import { ADVERBS } from './verb-group';
import { anyOf, oneOf, verbOf } from './vocabulary';

export interface Piece {
  words: Word[];
  /** It has no subject of its own, and goes on from the clause before. */
  continues: boolean;
}

const LOOKAHEAD_WORDS = 15;

const JOINT = oneOf(', ; : and but so because since although though plus then as while');
const ALWAYS_SPLITS = oneOf('; but because although');

export const ASKS = new RegExp(
  `^(?:${anyOf('what where when why how which any')}\\b|${anyOf(
    'is are was do does did can could would should will have has',
  )} (?:not )?${anyOf('i you we it there that this they he she the my')}\\b)`,
);
const REQUESTS = phrase(
  `^${anyOf('please let tell give show help suggest recommend explain avoid keep make call always never do_not forget')}`,
);
function opensWithVerb(words: readonly Word[], before: readonly Word[], joint: string): boolean {
  const [first, next] = without(words, ADVERBS);
  if (!first || first.isName) return false;
  if (AUXILIARY.test(first.lower) && first.lower !== 'have') return true;
  if (/^(?:been|never|no)$/.test(first.lower))
    return first.lower !== 'no' || next?.lower === 'longer';
  const verb = verbOf(first.lower);
  if (!verb || !next || verb.form === 'ing') return false;
  // "I want to leave and work at Acme": the second verb is only wanted too.
  const isGoverned = before.some(
    (word, i) =>
      /^(?:to|will|would|could|might|should|can)$/.test(word.lower) &&
      before[i + 1]?.pos === 'VERB',
  );
  if (verb.form === 'base' && isGoverned) return false;
  const hasObject = /^(?:DET|ADP|PRON|NUM|PART)$/.test(next.pos) || next.isName;
  if (verb.form === 'past')
    return hasObject && !/^(?:given|based|compared|known)$/.test(first.lower);
  // After a comma, "like" brings an example.
  if (first.lower === 'like' && joint === ',') return false;
  if (/^(?:have|love|like|hate|use|speak|prefer|enjoy|eat|own)$/.test(verb.base)) return true;
  return PLAIN_VERB.test(verb.base)
    ? hasObject || first.pos === 'VERB'
    : hasObject && first.pos === 'VERB';
}

function opensWithSubject(words: readonly Word[]): boolean {
  const time = findTime(words.slice(0, 8));
  const own = time?.[0].length === 0 ? trimmed(words.slice(time[1].length)) : words;
  const end = subjectEnd(own);
  if (end < 0 || PRONOUN.test(own[0]!.lower)) return end > 0;
  // Without anything after it, the "verb" of "and bus tickets" is a noun.
  const hasObject = own[end + 1] !== undefined && !JOINT.test(own[end + 1]!.lower);
  return hasObject && !own.slice(0, end).some(({ lower }) => JOINT.test(lower) || lower === 'i');
}

const RUN_ON = phrase(`^(?:i (?:am|live|work|have|use|like|love|hate|do not)|my \\S+ is)`);

/** "im ana i live in porto", but not "the town I live in". */
function runsOn(before: readonly Word[], words: readonly Word[]): boolean {
  const last = before.at(-1)!;
  if (words[0]!.lower === 'who') return last.isName || kinOf(last) !== null;
  if (!/^(?:i|my)$/.test(words[0]!.lower)) return false;
  if (!after(words, RUN_ON) || subjectEnd(before) < 0) return false;
  const isModified = before.slice(-3).some(({ lower }) => /^(?:the|every|any)/.test(lower));
  return !isModified && /^(?:NOUN|PROPN|NUM|INTJ|X)$/.test(last.pos);
}

/** "Yesterday, I…" and "Tom and I…" have not yet said anything. */
function isUnfinished(before: readonly Word[], joint: string): boolean {
  if (before.length > LOOKAHEAD_WORDS) return false;
  if (joint === 'and' && before.at(-1)!.lower === 'born') return true;
  if (findTime(before)?.[1].length === before.length) return true;
  const hasVerb = subjectEnd(before) > 0 || verbOf(before[0]!.lower) !== null;
  return joint === 'and' && !hasVerb && before.length < 4 && !/\bfrom\b/.test(lowerOf(before));
}

function opensClause(joint: string, later: readonly Word[]): boolean {
  const next = without(later, OPENER);
  if (ALWAYS_SPLITS.test(joint) || ASKS.test(lowerOf(next)) || after(later, REQUESTS)) return true;
  // These also stand before a noun: "as a nurse", "since college".
  const isPersonal = next[0]?.lower === 'my' || PRONOUN.test(next[0]?.lower ?? '');
  return (isPersonal || !/^(?:as|while|so|since)$/.test(joint)) && opensWithSubject(next);
}

/** Where the first clause ends, and whether the next one shares its subject. */
function firstClause(words: readonly Word[]): { end: number; goesOn: boolean } {
  for (let end = 1; end < words.length; end++) {
    const [before, ahead] = [words.slice(0, end), words.slice(end, end + LOOKAHEAD_WORDS)];
    const joint = words[end]!.lower;
    if (runsOn(before, ahead)) return { end, goesOn: false };
    if (!JOINT.test(joint) || isUnfinished(before, joint)) continue;
    const later = ahead.slice(1);
    const goesOn =
      /^(?:,|and|but)$/.test(joint) && opensWithVerb(without(later, OPENER), before, joint);
    if (goesOn || opensClause(joint, later)) return { end, goesOn };
  }
  return { end: words.length, goesOn: false };
}

export function splitClauses(words: readonly Word[]): Piece[] {
  const pieces: Piece[] = [];
  let rest = without(words, OPENER);
  let continues = false;
  while (rest.length > 0) {
    const { end, goesOn } = firstClause(rest);
    pieces.push({ words: rest.slice(0, end), continues });
    [rest, continues] = [without(rest.slice(end), OPENER), goesOn];
    if (rest[0] && JOINT.test(rest[0].lower) && !/^as an? /.test(lowerOf(rest.slice(0, 3))))
      rest.shift();
  }
  return pieces;
}
