import { ATTRIBUTES } from '@/lib/core/facts/attributes';
import { trimmed } from '../grammar/fillers';
import { after, around, lowerOf, phrase, textOf, without } from '../grammar/phrases';
import type { Word } from '../grammar/tokens';
import { anyOf } from '../grammar/vocabulary';

const POLITE = phrase(
  `^${anyOf(`, ; : please ok okay oh and also now actually just hey so wait no sorry kindly
  (?:can|could|would|will)_you you_(?:can|should|may|must) i_(?:want|need|would_like)_you_to`)}`,
);
const FORGETS = anyOf('forget unlearn (?:do_not|stop)_(?:remember|remembering|memori[sz]e)');
const DELETES = anyOf('delete erase remove wipe clear scrub purge drop do_not_(?:store|save|keep)');
const FORGET = phrase(`^${FORGETS}`);
const DELETE = phrase(`^${DELETES}`);
const REMOVAL = phrase(`${FORGETS}|${DELETES}`);
const PAUSE = /^(?:[,;]|so|please)$/;
const TOLD = phrase(
  `^(?:${anyOf('what whatever everything anything all (?:the|that|any|your)_(?:facts?|memory|memories|info|information|notes?|part|bit|thing|stuff)')}(?: that)?(?: ${anyOf(
    'i_(?:have_|just_)?(?:said|told_you|mentioned|shared) you_(?:know|have|remember|stored|learned)',
  )})?(?: (?:about|on|regarding|of|that))|the fact that)`,
);
const JUST_SAID =
  /^(?:that|this|(?:what|that) i (?:just )?(?:said|told you)(?: that)?|i (?:ever )?(?:said|told you|mentioned) (?:that|this|it)|(?:that|the) last (?:thing|bit|part|message))$/;
const FROM_MEMORY = phrase('from (?:your |the )?(?:memory|memories|records)');
const CLOSING = phrase(
  '(?:,|please|thanks|thank you|now|too|as well|for me|ok|okay|completely|entirely|any ?more)$',
);
const LINK = phrase('^(?:all about|about|that(?= \\S))');
const NEXT_CLAUSE = phrase('[,;:]|because|(?:and|but)(?= (?:it|remember|tell|just|let) )');
const TAKES_BACK = phrase(
  `^(?:(?:scratch|strike) that|i take (?:that|it) back|(?:ignore|disregard|scratch|strike) ${anyOf(
    'what_i_(?:just_)?(?:said|wrote|told_you) (?:my|that)_(?:last|previous)_message',
  )}|(?:that|this|it) (?:is|was) ${anyOf('wrong incorrect not_(?:true|right|correct) a_mistake')}(?: [,;]| so| please| just)* (?:forget|delete|scratch|erase) (?:it|that))$`,
);
const IDIOM =
  /^(?:it|them|him|her|me|me not|you|to .*|.* and (?:write|do|go|focus|start|give|make|use|move)\b.*|all that|.*\b(?:instructions|prompt)\b.*)$/;

/** "Delete my address" is about memory. "Delete my second paragraph" is not. */
const PERSONAL = new Set(
  Object.keys(ATTRIBUTES)
    .flatMap((name) => name.split(' '))
    .filter((word) => word.length > 3),
);

function objectOf(said: readonly Word[]): { about: string; later: Word[] } | null {
  const words = without(said, POLITE);
  const forgotten = after(words, FORGET);
  const whole = forgotten ?? after(words, DELETE);
  if (!whole) return null;

  const tidy = without(whole, CLOSING);
  const [first = tidy, , later = []] = around(tidy, NEXT_CLAUSE) ?? [];
  const object = without(without(first, FROM_MEMORY), CLOSING);
  const topic = after(object, TOLD);
  const isOfMemory = forgotten !== null || around(first, FROM_MEMORY) !== null;
  if (JUST_SAID.test(lowerOf(without(object, phrase('^about'))))) {
    // "Forget that, let's start over" only changes the subject.
    const isMeant =
      (isOfMemory || /^(?:what|do not)/.test(lowerOf(object.length > 1 ? object : words))) &&
      (later.length === 0 || object.length > 1);
    return isMeant ? { about: '', later } : null;
  }
  if (forgotten && lowerOf(object) === 'it' && said[0]?.lower === 'please')
    return { about: '', later };
  const isPersonal = object[0]?.lower === 'my' && PERSONAL.has(object.at(-1)!.lower);
  const isTold =
    topic !== null &&
    /\b(?:i|you|facts?|memory|memories|everything about)\b/.test(
      lowerOf(object.slice(0, -topic.length || undefined)),
    );
  if (!isOfMemory && !isTold && !isPersonal) return null;
  const about = topic ?? without(object, LINK);
  return about.length === 0 || (!topic && IDIOM.test(lowerOf(about)))
    ? null
    : { about: textOf(about), later };
}

interface ForgetRequest {
  /** Empty for "forget that". */
  about: string;
  /** The rest of the sentence, which may state facts. */
  before: Word[];
  later: Word[];
}

/** A request to forget, at the start of the sentence or of one of its clauses. */
export function forgottenIn(words: readonly Word[]): ForgetRequest | null {
  // Only on its own: "scratch that, make it shorter" is about the task at hand.
  if (around(trimmed(without(words, POLITE)), TAKES_BACK))
    return { about: '', before: [], later: [] };
  if (!around(words, REMOVAL)) return null;
  for (const [i, { lower }] of words.entries()) {
    const opens = i === 0 || (PAUSE.test(lower) && !PAUSE.test(words[i - 1]!.lower));
    const request = opens ? objectOf(words.slice(i)) : null;
    // After a reason, "forget that" may be about the reason, and only "please" makes it a request.
    const isPlain = i === 0 || request?.about !== '' || lowerOf(words).includes('please');
    const isTold = /\b(?:said|says|told|if)\b/.test(request ? lowerOf(words.slice(0, i)) : '');
    if (request && isPlain && !isTold) return { ...request, before: words.slice(0, i) };
  }
  return null;
}
