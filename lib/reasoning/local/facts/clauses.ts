import { findTime } from './dates';
import { kinOf } from './kin';
import { AUXILIARY, PLAIN_VERB, PRONOUN, subjectEnd } from './subject-end';
import { after, around, lowerOf, phrase, without, type Word } from './tokens';
import { ADVERBS } from './verb-group';
import { anyOf, oneOf, verbOf } from './vocabulary';

export interface Piece {
  words: Word[];
  /** It has no subject of its own, and goes on from the clause before. */
  continues: boolean;
}

const JOINT = oneOf(', ; : and but so because since although though plus then as while');
const ALWAYS_SPLITS = oneOf('; but because although');

const CHATTER = anyOf(`lol lmao haha+ hehe btw tbh fyi imo ngl honestly actually please by_the_way
  anyway anyways though unfortunately luckily sadly`);

const OPENER = phrase(
  `^(?:${CHATTER}|${anyOf(`, ; : and but so because since although plus then as(?=_(?:i|my|we)_) also oh ok okay
  well hey hi hello yes yeah yep yup no(?=_(?:,|i|my|it|the)_) nope wait sorry thanks wow um uh now just_so_you_know
  heads_up for_context for_the_record for_reference in_fact of_course guess_what these_days lately
  recently currently personally correction update nowadays the_other_day ps good_news big_news
  (?:do_not|never)_forget(?:_that)?(?!_to) (?:can_you_|could_you_)?(?:remember|note|keep_in_mind|bear_in_mind)(?:_that|_this)?(?!_to|_when|_how)
  you_should_know(?:_that)? you_know(?=_,) did_i_(?:mention|tell_you)(?:_that)?`)})`,
);

const CLOSER = phrase(
  `(?:${CHATTER}|${anyOf(`, ; : and now right_now these_days nowadays at_the_moment currently lately
  recently again a_lot so_much very_much at_all for_sure of_course myself instead already
  for_(?:ages|years|a_while|a_long_time|now|good) the_other_day a_while_(?:ago|back) thanks thank_you
  if_(?:that|it)_(?:helps|matters) you_know`)})$`,
);

const ASKS = new RegExp(
  `^(?:${anyOf('what where when why how which any')}\\b|${anyOf(
    'is are was do does did can could would should will have has',
  )} (?:not )?${anyOf('i you we it there that this they he she the my')}\\b)`,
);
const REQUESTS = phrase(
  `^${anyOf('please let tell give show help suggest recommend explain avoid keep make call always never do_not forget')}`,
);
const SEEKS_ASSENT = phrase(`, ${anyOf('right correct no yes is_not_it do_not_i am_not_i')}$`);

/** From here on, the sentence tells what someone says, hopes or guesses. */
const SECOND_HAND = phrase(
  anyOf(`said says say told tells? claims? claimed thinks? thought believes? heard hope hoping wish
  guess suppose dreamt dreamed according_to apparently supposedly maybe perhaps hopefully rumou?r
  bet doubt wonder wondering whether`),
);
const CONDITION = phrase('if|unless|assuming|in case');

export function trimmed(words: readonly Word[]): Word[] {
  return without(without(words, OPENER), CLOSER);
}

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
  if (
    end > 0 &&
    own.slice(0, end).some(({ lower }) => JOINT.test(lower) || lower === 'i') &&
    !PRONOUN.test(own[0]!.lower)
  )
    return false;
  return end > 0;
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

function split(words: readonly Word[]): Piece[] {
  const pieces: Piece[] = [{ words: [], continues: false }];
  words.forEach((word, i) => {
    const current = pieces.at(-1)!.words;
    const before = without(current, OPENER);
    if (before.length === 0) return void current.push(word);
    if (!JOINT.test(word.lower)) {
      if (runsOn(before, words.slice(i))) pieces.push({ words: [word], continues: false });
      else current.push(word);
      return;
    }
    const next = without(words.slice(i + 1, i + 16), OPENER);
    const hasVerb = subjectEnd(before) > 0 || verbOf(before[0]!.lower) !== null;
    const isOpeningTime = lowerOf(findTime(before)?.[1] ?? []) === lowerOf(before);
    // "Tom and I", "Yesterday, I…", "My sister, Mia, lives…"
    const isUnfinished =
      isOpeningTime ||
      (word.lower === 'and' &&
        !hasVerb &&
        before.length < 4 &&
        !/^(?:from|originally|based)$/.test(before[0]!.lower));
    const continues = /^(?:,|and|but)$/.test(word.lower) && opensWithVerb(next, before);
    const opens =
      ASKS.test(lowerOf(next)) ||
      after(words.slice(i + 1, i + 3), REQUESTS) !== null ||
      (!/^(?:as|while|so|since)$/.test(word.lower)
        ? opensWithSubject(next)
        : PRONOUN.test(next[0]?.lower ?? '') ||
          (next[0]?.lower === 'my' && opensWithSubject(next)));
    if (!isUnfinished && (continues || opens || ALWAYS_SPLITS.test(word.lower))) {
      pieces.push({ words: [], continues });
    } else {
      current.push(word);
    }
  });
  return pieces;
}

/** The clauses of a sentence that state or ask for something, without its questions and guesses. */
export function clausesOf(words: readonly Word[], isQuestion: boolean): Piece[] {
  if (isQuestion && around(words, SEEKS_ASSENT)) return [];
  const isReminder =
    /^(?:(?:can|could) you (?:please )?(?:remember|note)|did i (?:mention|tell))/.test(
      lowerOf(words),
    );
  const pieces = split(words)
    .map((piece) => ({ ...piece, words: trimmed(piece.words) }))
    .filter((piece) => piece.words.length > 0);
  const asks = ({ words: own, continues }: Piece, i: number): boolean => {
    if (isQuestion && !isReminder && i === pieces.length - 1) return true;
    return (
      ASKS.test(lowerOf(own)) && !/^when (?:i|we) /.test(lowerOf(own)) && (isQuestion || !continues)
    );
  };
  const end = pieces.findIndex((piece, i) => asks(piece, i) || around(piece.words, SECOND_HAND));
  const stated = end < 0 ? pieces : pieces.slice(0, end);
  const condition = stated.findIndex((piece) => around(piece.words, CONDITION));
  if (condition < 0) return stated;
  // A condition that opens its clause may govern the one before: "We meet inside, if it rains".
  return stated.slice(
    0,
    Math.max(0, condition - Number(stated[condition]!.words[0]!.lower === 'if')),
  );
}
