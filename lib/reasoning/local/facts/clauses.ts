import { OPENER, trimmed } from './fillers';
import { kinOf } from './kin';
import { AUXILIARY, PLAIN_VERB, PRONOUN, subjectEnd } from './subject-end';
import { findTime } from './time-phrases';
import { after, lowerOf, phrase, without, type Word } from './tokens';
import { ADVERBS } from './verb-group';
import { anyOf, oneOf, verbOf } from './vocabulary';

export interface Piece {
  words: Word[];
  /** It has no subject of its own, and goes on from the clause before. */
  continues: boolean;
}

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
function opensWithVerb(words: readonly Word[], before: readonly Word[]): boolean {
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
  if (verb.form === 'past') return hasObject;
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
  if (!after(words.slice(0, 4), RUN_ON) || subjectEnd(before) < 0) return false;
  const isModified = before.slice(-3).some(({ lower }) => /^(?:the|every|any)/.test(lower));
  return !isModified && /^(?:NOUN|PROPN|NUM|INTJ|X)$/.test(last.pos);
}

/** "Yesterday, I…" and "Tom and I…" have not yet said anything. */
function isUnfinished(before: readonly Word[], joint: string): boolean {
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

const LOOKAHEAD_WORDS = 15;

export function splitClauses(words: readonly Word[]): Piece[] {
  const pieces: Piece[] = [{ words: [], continues: false }];
  words.forEach((word, i) => {
    const current = pieces.at(-1)!.words;
    const before = without(current, OPENER);
    const later = words.slice(i + 1, i + 1 + LOOKAHEAD_WORDS);
    if (before.length > 0 && JOINT.test(word.lower) && !isUnfinished(before, word.lower)) {
      const continues =
        /^(?:,|and|but)$/.test(word.lower) && opensWithVerb(without(later, OPENER), before);
      if (continues || opensClause(word.lower, later)) {
        pieces.push({ words: [], continues });
        return;
      }
    }
    if (before.length > 0 && runsOn(before, [word, ...later])) {
      pieces.push({ words: [word], continues: false });
    } else {
      current.push(word);
    }
  });
  return pieces;
}
