import { DAY_MS } from '@/lib/core/durations';
import { periodsIn } from '@/lib/core/ranking/periods';
import { MONTH, PART, SEASON, WEEKDAY, YEAR } from './time-phrases';

/** Which way a bare "Friday" or "in March" points. */
export type Direction = 'back' | 'ahead';

const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
const AS_DAY = formatter({ day: 'numeric', month: 'long', year: 'numeric' });
const AS_MONTH = formatter({ month: 'long', year: 'numeric' });
const AS_WEEKDAY = formatter({ weekday: 'long' });

/** All times here are the author's wall clock, written as if it were UTC. */
interface Days {
  fromMs: number;
  toMs: number;
}

function yearsLater({ fromMs, toMs }: Days, years: number): Days {
  const shift = (ms: number): number =>
    new Date(ms).setUTCFullYear(new Date(ms).getUTCFullYear() + years);
  return { fromMs: shift(fromMs), toMs: shift(toMs) };
}

/** The parser reads numbers in words only up to twelve. */
const TENS: Record<string, number> = { fifteen: 15, twenty: 20, thirty: 30, forty: 40 };

export function daysOf(said: string, nowMs: number, direction: Direction): Days | null {
  const wording = said
    .replace(/^this past/, 'last')
    .replace(/^this coming /, '')
    .replace(/^(?:this (?:morning|afternoon|evening)|tonight)$/, 'today')
    .replace(/^(?:at|over) the weekend$/, direction === 'back' ? 'last weekend' : 'this weekend')
    .replace(/ back$/, ' ago')
    .replace(/^(?:fifteen|twenty|thirty|forty)/, (count) => `${TENS[count]}`)
    .replace(/^in an? /, 'in 1 ')
    .replace(new RegExp(`^next (?=${SEASON})`), 'this ')
    .replace(new RegExp(`^(?:(?:next|this) )?(${MONTH}|${YEAR})$`), 'in $1');
  const [period] = periodsIn(wording, nowMs);
  if (!period) return null;

  const isBehind = direction === 'ahead' && period.toMs <= nowMs && !/^last| ago$/.test(wording);
  const isAhead = direction === 'back' && period.fromMs > nowMs && !/^next/.test(wording);
  const steps = Number(isBehind) - Number(isAhead);
  if (new RegExp(`^(?:this )?${WEEKDAY}${PART}$`).test(wording)) {
    return { fromMs: period.fromMs + steps * 7 * DAY_MS, toMs: period.toMs + steps * 7 * DAY_MS };
  }
  if (new RegExp(`^next ${SEASON}`).test(said)) return yearsLater(period, 1);
  return period.yearly || new RegExp(SEASON).test(said) ? yearsLater(period, steps) : period;
}

/** Names the time no more exactly than the author did. */
export function describeDays(
  said: string,
  days: Days,
): Days & { label: string; preposition: string } {
  const middle = new Date(Math.floor((days.fromMs + days.toMs) / 2 / DAY_MS) * DAY_MS);
  const [year, month] = [middle.getUTCFullYear(), middle.getUTCMonth()];
  const season = new RegExp(SEASON).exec(said)?.[0];
  const preposition = /few|couple|several|about|around/.test(said) ? 'around' : 'in';
  if (season)
    return { ...days, preposition, label: `${season} ${new Date(days.fromMs).getUTCFullYear()}` };
  if (/year|^\d{4}$/.test(said)) {
    return {
      fromMs: Date.UTC(year, 0),
      toMs: Date.UTC(year + 1, 0),
      preposition,
      label: `${year}`,
    };
  }
  if (/month|(?:few|couple|of|several) weeks/.test(said) || days.toMs - days.fromMs > 8 * DAY_MS) {
    const [fromMs, toMs] = [Date.UTC(year, month), Date.UTC(year, month + 1)];
    return { fromMs, toMs, preposition, label: AS_MONTH.format(middle) };
  }
  if (said.includes('week')) {
    const mondayMs = middle.getTime() - ((middle.getUTCDay() + 6) % 7) * DAY_MS;
    const isWeekend = said.includes('weekend');
    const fromMs = mondayMs + (isWeekend ? 5 * DAY_MS : 0);
    const label = `the ${isWeekend ? 'weekend' : 'week'} of ${AS_DAY.format(fromMs)}`;
    return { fromMs, toMs: mondayMs + 7 * DAY_MS, preposition: isWeekend ? 'on' : 'in', label };
  }
  const weekday = new RegExp(WEEKDAY).test(said) ? `${AS_WEEKDAY.format(days.fromMs)} ` : '';
  const label = weekday + AS_DAY.format(days.fromMs);
  return { ...days, preposition: preposition === 'in' ? 'on' : preposition, label };
}
