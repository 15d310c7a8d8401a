import { takeTime, type When } from './dates';
import { trimmed } from '../grammar/fillers';
import { around, lowerOf, phrase, without } from '../grammar/phrases';
import type { Scene } from '../scene';
import { findTime } from './time-phrases';
import type { Word } from '../grammar/tokens';
import type { VerbGroup } from '../grammar/verb-group';

/** "Moved to Friday" is past, and its Friday lies ahead. */
const RESCHEDULING = /moved|scheduled|postponed|pushed|changed|extended|shifted/;
const SUBCLAUSE = phrase('which|who|where|when|while|because|i|after \\S+|since \\S+');
const LEFT_OVER = phrase('(?:,|now|again)$');

/** The clause's own time, and its other words. A time in a subordinate clause is not its own. */
export function timeOf(
  verbs: VerbGroup,
  opening: readonly Word[],
  { message }: Scene,
): { when: When | null; rest: Word[] } {
  const [before = [], time = []] = findTime(verbs.rest) ?? [];
  const hasOwnVerb = before
    .slice(2)
    .some(
      ({ pos, lower }, i) =>
        (pos === 'VERB' && before[i + 1]!.lower === 'and') ||
        (pos === 'VERB' && lower.endsWith('ed') && i + 3 === before.length),
    );
  const isSubordinate = hasOwnVerb || around(before, SUBCLAUSE) !== null;
  const own =
    opening.length > 0 ? [...opening, ...verbs.rest] : isSubordinate ? before : verbs.rest;
  const isRescheduled =
    /^(?:to|for)$/.test(time[0]?.lower ?? '') &&
    RESCHEDULING.test(`${verbs.key} ${lowerOf(before)}`);
  const isBack = verbs.tense === 'past' || verbs.hasBegun || verbs.hasEnded || verbs.isPerfect;
  const direction = isBack && !isRescheduled ? 'back' : 'ahead';
  const { when, rest } = takeTime(own, message.at, direction, verbs.isPerfect);
  return { when, rest: trimmed(rest).length === 0 ? [] : without(rest, LEFT_OVER) };
}
