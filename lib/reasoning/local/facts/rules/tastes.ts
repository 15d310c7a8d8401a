import { isConcrete } from '../grammar/nouns';
import { after, around, lowerOf, phrase } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { itemsOf, mainPart, PREPOSITION, soleItem, type Item } from '../values';
import { anyOf, hasSense, isJudgement, oneOf, verbOf } from '../grammar/vocabulary';
import { isLasting, stateOf } from '../wording';

const FAN = `be (?:an? )?(?:(?:big|huge|massive|real) )?fan of`;
const KEEN = `be ${anyOf('into fond_of keen_on passionate_about obsessed_with interested_in crazy_about')}`;
const LIKES = phrase(`^(?:like|love|enjoy|adore|${FAN}|${KEEN})`);
const ALWAYS_LIKED = phrase('^(?:liked|loved|enjoyed)');
const DISLIKES = phrase('^(?:hate|dislike|detest|loathe|despise)');
const CANNOT_STAND = phrase('^(?:stand|bear)');
const ENOUGH_OF = phrase('^get enough of');
const GOT_INTO = phrase('^(?:got|gotten|getting) into(?= \\w+(?:ing|ery|graphy)\\b)');
const PREFERS = phrase('^prefer');
const FEARS = phrase('^be (?:afraid|scared|terrified|frightened) of');
const SERVED = phrase('^(?:like|take|prefer)(?= my (?:coffee|tea|steak|eggs|toast) )');
const FAN_OF = /^be an? (?:big |huge |massive )?(.+) (?:fan|lover|enthusiast)$/;

/** These need an object to mean anything: "I love seeing…". */
const LIGHT_VERB = oneOf(
  'be go come see hear have get make do find know feel help keep try take give use',
);

/** "The colours" praises something at hand. "The sea" and "the Beatles" are tastes. */
function isTaste({ head, tail }: Item): boolean {
  const [first] = head;
  if (!first || /^(?:my|our|all|an?|his|her|their)$/.test(first.lower)) return false;
  if (first.lower === 'the') {
    const noun = head.at(-1)!;
    const isPlace =
      head.length === 2 &&
      tail.length === 0 &&
      /^(?:sea|ocean|beach|outdoors|mountains|countryside|rain|cold|heat|gym|theat(?:re|er)|opera|cinema)$/.test(
        noun.lower,
      );
    return (
      isPlace || head[1]?.isName === true || /^the (?:smell|taste|sound) of/.test(lowerOf(head))
    );
  }
  const isActivity = first.lower === 'to' || verbOf(first.lower)?.form === 'ing';
  if (/^(?:mornings|winters?|summers?|autumn|spring)$/.test(lowerOf(head))) return true;
  if (!isActivity) return !PREPOSITION.test(first.lower) && isConcrete(head);
  const verb = head[first.lower === 'to' ? 1 : 0];
  if (/^(?:to )?go(?:ing)? /.test(lowerOf([...head, ...tail])))
    return isConcrete([...head, ...tail]);
  if (!verb || LIGHT_VERB.test(verbOf(verb.lower)?.base ?? 'be')) {
    return (
      head.length > 1 &&
      /^(?:making|doing|taking|using|take|use)$/.test(verb?.lower ?? '') &&
      isConcrete(head)
    );
  }
  return (
    head.at(-1) === verb ||
    isConcrete(head) ||
    tail.length > 0 ||
    head.at(-1)!.pos === 'ADV' ||
    hasSense(head.at(-1)!.lower, 'adv')
  );
}

export function tastesIn(
  clause: Clause,
  attribute: string,
  verb: string,
  words: readonly Word[],
): Finding[] {
  const items = itemsOf(words, attribute === 'dislikes');
  // In "I love the light and colours" both are at hand. "Films that scare me" are not all films.
  const isAtHand = items[0]?.head[0]!.lower === 'the' && !isTaste(items[0]);
  const isNarrowed = /^(?:that|which|who|where)$/.test(words[mainPart(words).length]?.lower ?? '');
  return (isAtHand ? [] : items.slice(0, isNarrowed ? -1 : undefined))
    .filter(
      (item) =>
        isTaste(item) ||
        (attribute === 'fears' && item.head.at(-1)!.pos === 'NOUN' && item.head.length === 1),
    )
    .filter(
      ({ head }) => !(head.length === 1 && head[0]!.pos === 'ADJ' && isJudgement(head[0]!.lower)),
    )
    .map(({ head, tail }) => {
      const isWhole =
        (attribute !== 'prefers' || head[0]!.lower === 'to') && !head.some(({ isName }) => isName);
      return isWhole
        ? stateOf(clause, attribute, verb, [...head, ...tail])
        : stateOf(clause, attribute, verb, head, tail);
    });
}

/** Likes, dislikes and fears. Not liking a thing is disliking it. */
export const tastes: Rule = (clause) => {
  const { predicate, negated } = clause;
  if (!isLasting(clause)) return null;
  const plain = { ...clause, negated: false };
  if (clause.tense === 'ability') {
    const craved = negated ? after(predicate, ENOUGH_OF) : null;
    if (craved) return tastesIn(plain, 'likes', 'love', craved);
    const loathed = negated ? after(predicate, CANNOT_STAND) : null;
    return loathed && tastesIn(plain, 'dislikes', 'dislike', loathed);
  }

  const served = soleItem(after(predicate, SERVED) ?? []);
  if (served) return [stateOf(clause, 'prefers', 'like', [...served.head, ...served.tail])];

  const liked =
    around(predicate, LIKES) ??
    (clause.isPerfect && !negated ? around(predicate, ALWAYS_LIKED) : null);
  if (liked) {
    const verb = clause.base === 'be' ? lowerOf(liked[1]) : clause.base;
    return negated
      ? tastesIn(plain, 'dislikes', 'dislike', liked[2])
      : tastesIn(clause, 'likes', verb, liked[2]);
  }
  const taken = negated ? null : after(predicate, GOT_INTO);
  if (taken) return tastesIn(clause, 'likes', 'be into', taken);
  const admired = FAN_OF.exec(lowerOf(predicate))?.[1];
  if (admired && !negated && !/^(?:big|huge|massive)$/.test(admired)) {
    return tastesIn(
      clause,
      'likes',
      'be a fan of',
      predicate.slice(-1 - admired.split(' ').length, -1),
    );
  }
  const disliked = after(predicate, DISLIKES);
  if (disliked) return negated ? [] : tastesIn(clause, 'dislikes', clause.base, disliked);
  const feared = after(predicate, FEARS);
  if (feared) return tastesIn(clause, 'fears', 'be afraid of', feared);
  const preferred = after(predicate, PREFERS);
  return preferred && tastesIn(clause, 'prefers', 'prefer', preferred);
};
