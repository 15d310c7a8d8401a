import { phrase, without } from './phrases';
import type { Word } from './tokens';
import { anyOf } from './vocabulary';

const CHATTER =
  anyOf(`lol lmao haha+ hehe btw tbh fyi fwiw iirc omg ugh yay imo ngl honestly actually please by_the_way
  anyway anyways though unfortunately luckily sadly`);

/** What people say before they come to the point. */
export const OPENER = phrase(
  `^(?:${CHATTER}|${anyOf(`, ; : and but so because since although plus then 
  (?:as|like)_i_(?:said|mentioned|told_you)(?:_before|_earlier)? as(?=_(?:i|my|we)_)
  also oh ok okay oops whoops my_bad i_meant(?:_that)?(?=_(?:,|:|i|my|our)_)
  well hey hi hello yes yeah yep yup no(?=_(?:,|i|my|it|the)_) nope wait sorry thanks wow um uh now just_so_you_know
  heads_up for_context for_the_record for_reference in_fact of_course guess_what these_days lately
  recently currently personally correction update nowadays the_other_day ps good_news big_news
  (?:do_not|never)_forget(?:_that)?(?!_to) (?:can_you_|could_you_)?(?:remember|note|keep_in_mind|bear_in_mind)(?:_that|_this)?(?!_to|_when|_how)
   i_(?:already_)?told_you(?:_that)?
  (?:i_)?(?:just_|recently_)?found_out(?:_that)?(?=_i_|_my_) (?:it_)?turns_out(?:_that)?
  i_(?:should|forgot_to)_mention(?:_that)? for_what_it_is_worth to_be_(?:honest|clear|fair) fun_fact
  (?:yo|man|dude|right|cool|great|alright|hmm|morning|reminder|obviously)(?=_(?:,|i|my|we|the)_)
  you_should_know(?:_that)? you_know(?=_,) did_i_(?:mention|tell_you)(?:_that)?`)})`,
);

const CLOSER = phrase(
  `(?:${CHATTER}|${anyOf(`, ; : and now right_now these_days nowadays at_the_moment currently lately
  recently again a_lot so_much very_much at_all for_sure of_course (?<!ing_)myself instead already
  for_(?:ages|years|a_while|a_long_time|now|good) the_other_day a_while_(?:ago|back) thanks thank_you
  if_(?:that|it)_(?:helps|matters) you_know of_all_things originally as_usual (?:pretty_|quite_|very_)?often sometimes
  all_the_time at_last finally`)})$`,
);

export function trimmed(words: readonly Word[]): Word[] {
  return without(without(words, OPENER), CLOSER);
}
