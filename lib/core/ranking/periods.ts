import { casual, type ParsedResult } from 'chrono-node/en';

const DAY_MS = 24 * 60 * 60 * 1000;

/** People tell of things afterwards, and seldom long before: the days in which closeness halves. */
const HALF_LIFE_AFTER_DAYS = 3;
const HALF_LIFE_BEFORE_DAYS = 1;

/** The parser is slow on long text, and a question names its dates early. */
const PARSED_CHARS = 1_000;

/** Whole days in UTC, whatever the server's time zone. */
export interface Period {
  text: string;
  fromMs: number;
  toMs: number;
  /** No year was named. */
  yearly: boolean;
}

function boundsOf(date: ParsedResult['start']): [number, number] | null {
  const [year, month, day] = [date.get('year')!, date.get('month')! - 1, date.get('day')!];
  if (date.isCertain('day') || date.isCertain('weekday')) {
    return [Date.UTC(year, month, day), Date.UTC(year, month, day + 1)];
  }
  if (date.isCertain('month')) return [Date.UTC(year, month), Date.UTC(year, month + 1)];
  return date.isCertain('year') ? [Date.UTC(year, 0), Date.UTC(year + 1, 0)] : null;
}

function periodOf({ text, start, end }: ParsedResult): Period[] {
  const first = boundsOf(start);
  // "Now" asks for what still holds, and "for three days" for a length: neither names a time.
  if (!first || Number.isNaN(first[0]) || /^(now|for .*)$/i.test(text)) return [];
  const slackMs = /week/i.test(text) ? 3 * DAY_MS : 0;
  const last = (end && boundsOf(end)) ?? first;
  const yearly = start.isCertain('month') && !start.isCertain('year');
  return [{ text, fromMs: first[0] - slackMs, toMs: last[1] + slackMs, yearly }];
}

/** The times that a query names. Relative ones count from `nowMs`. */
export function periodsIn(query: string, nowMs: number): Period[] {
  const text = query.slice(0, PARSED_CHARS);
  const periods = casual.parse(text, { instant: new Date(nowMs), timezone: 0 }).flatMap(periodOf);
  if (periods.length > 0) return periods;
  return [...text.matchAll(/(?<=\b(?:in|of|during) )(?:19|20)\d\d\b/gi)].map(([year]) => ({
    text: year,
    fromMs: Date.UTC(Number(year), 0),
    toMs: Date.UTC(Number(year) + 1, 0),
    yearly: false,
  }));
}

const YEAR_MS = 365.2425 * DAY_MS;

/** 1 within the period, and towards 0 away from it. */
export function closeness({ fromMs, toMs, yearly }: Period, atMs: number): number {
  const years = yearly ? Math.round((atMs - (fromMs + toMs) / 2) / YEAR_MS) : 0;
  const shiftedMs = atMs - years * YEAR_MS;
  const halvings = Math.max(
    0,
    (shiftedMs - toMs) / DAY_MS / HALF_LIFE_AFTER_DAYS,
    (fromMs - shiftedMs) / DAY_MS / HALF_LIFE_BEFORE_DAYS,
  );
  return 0.5 ** halvings;
}
