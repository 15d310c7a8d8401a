import { ASKS, splitClauses, type Piece } from './grammar/clauses';
import { trimmed } from './grammar/fillers';
import { around, lowerOf, phrase } from './grammar/phrases';
import type { Word } from './grammar/tokens';
import { anyOf } from './grammar/vocabulary';

const SEEKS_ASSENT = phrase(`, ${anyOf('right correct no yes is_not_it do_not_i am_not_i')}$`);

/** From here on, the sentence tells what someone says, hopes or guesses. */
const SECOND_HAND = phrase(
  anyOf(`said says say told tells? claims? claimed thinks? thought believes? heard hop(?:e|ing)(?!_to) wish reckons? insists? swears?(?!_by)
  reads(?=_"\\S+) for_(?:example|instance) e\\.g
  guess suppose dreamt dreamed according_to apparently supposedly maybe perhaps hopefully rumou?r
  bet doubt wonder wondering whether`),
);
const CONDITION = phrase('if|unless|assuming|in case');

/** The clauses of a sentence that state or ask for something, without its questions and guesses. */
export function statedIn(words: readonly Word[], isQuestion: boolean): Piece[] {
  if (isQuestion && around(words, SEEKS_ASSENT)) return [];
  const isReminder =
    /^(?:(?:can|could) you (?:please )?(?:remember|note)|did i (?:mention|tell))/.test(
      lowerOf(words),
    );
  const pieces = splitClauses(words)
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
