import { daysOf, describeDays, type Direction } from './days';
import { around, lowerOf } from '../grammar/phrases';
import { DURATION, endsOf, findTime, SPAN, TIME_PREPOSITION } from './time-phrases';
import type { Word } from '../grammar/tokens';

export interface When {
  /** The preposition that it came with, if it is not a plain "on" or "in". */
  relation: string | null;
  /** The words, without the preposition. */
  said: string;
  /** "29 February 2024", "the week of 5 May 2025". */
  label: string;
  /** The same with its preposition. */
  text: string;
  /** Its first day's start, and the start of the day after its last, in the message's offset. */
  from: string;
  to: string;
  isFuture: boolean;
  isPast: boolean;
}

function resolve(words: string, at: string, direction: Direction): When | null {
  const [, preposition = '', said = ''] =
    new RegExp(`^(?:back |earlier |later )?(?:(${TIME_PREPOSITION}) (?!${SPAN}$))?(.*)`).exec(
      words,
    ) ?? [];
  const offset = /[+-]\d\d:\d\d$/.exec(at)?.[0] ?? 'Z';
  const nowMs = Date.parse(at.replace(/[+-]\d\d:\d\d$/, 'Z'));
  const forced =
    preposition === 'since' ? 'back' : /^(?:by|until|till)$/.test(preposition) ? 'ahead' : null;
  const days = daysOf(said, nowMs, forced ?? direction);
  if (!days) return null;

  const { fromMs, toMs, label, preposition: plain } = describeDays(said, days);
  const relation = /^(?:on|in|)$/.test(preposition) ? null : preposition.replace('till', 'until');
  const startOf = (ms: number): string => `${new Date(ms).toISOString().slice(0, 19)}${offset}`;
  return {
    relation,
    said,
    label,
    text: `${relation ?? plain} ${label}`,
    from: startOf(fromMs),
    to: startOf(toMs),
    isFuture: fromMs > nowMs,
    isPast: toMs <= nowMs,
  };
}

function resolveRange(said: string, at: string, direction: Direction): When | null {
  const [firstDay, lastDay] = endsOf(said) ?? [];
  const last = lastDay ? resolve(lastDay, at, direction) : null;
  // Counted back from its end, a stay that has begun does not start next year.
  const first = last && firstDay ? resolve(firstDay, last.from, 'back') : null;
  if (!first || !last) return null;
  const label = `${first.label} to ${last.label}`;
  return { ...last, said, label, text: `from ${label}`, from: first.from };
}

/** Takes the time out of a clause. In "has lived here for six years", that is when it began. */
export function takeTime(
  words: readonly Word[],
  at: string,
  direction: Direction,
  isPerfect: boolean,
): { when: When | null; rest: Word[] } {
  const duration = isPerfect ? around(words, DURATION) : null;
  const [before = [], time = [], later = []] = duration ?? findTime(words) ?? [];
  const said = duration
    ? lowerOf(time).replace(/^(?:for )?(?:the \w+ )?(.*?)(?: now)?$/, 'since $1 ago')
    : lowerOf(time).replaceAll(' ,', ',');
  const when = said ? (resolveRange(said, at, direction) ?? resolve(said, at, direction)) : null;
  if (!when) return { when, rest: [...words] };
  // What follows a date and a comma is an afterthought.
  return { when, rest: later[0]?.lower === ',' ? before : [...before, ...later] };
}
