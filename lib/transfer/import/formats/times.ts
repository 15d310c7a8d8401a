import { strict } from 'chrono-node/en';
import { DAY_MS } from '@/lib/core/durations';
import { timeSchema } from '@/lib/core/schemas/common';
import type { DateOrder } from '@/lib/core/schemas/import';

const TIME_CHARS = 80;
/** Spreadsheets count days from 30 December 1899. These are the years 1954 to 2119. */
const SERIAL = { from: 20_000, to: 80_000, ofEpoch: 25_569 };
const YEAR_FIRST = /^(\d{4})(?:[-/.年]\s?(\d\d?)[-/.月]\s?(\d\d?)日?|(\d\d)(\d\d))(?!\d)(.*)$/;
const YEAR_LAST = /^(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)(?!\d)(.*)$/;
const CLOCK =
  /^(?:[T,\s]+(\d\d?):?(\d\d)(?::?(\d\d)([.,]\d+)?)?\s*(?:([ap])\.?m\.?)?)?\s*(?:Z|UTC|GMT)?\s*(?:([+-])(\d\d?):?(\d\d)?)?$/i;

/** A date such as 03/04/2025, which is two dates until its order is known. */
export const AMBIGUOUS = Symbol('ambiguous');

/** The order that this date alone proves, as 25/03/2025 does. */
export function orderShownBy(value: unknown): DateOrder | undefined {
  const [, first, , second] = (typeof value === 'string' && YEAR_LAST.exec(value.trim())) || [];
  if (Number(first) > 12 === Number(second) > 12) return undefined;
  return Number(first) > 12 ? 'dmy' : 'mdy';
}

/** ISO 8601 with its offset, which is UTC where none is written. Null for what is no time. */
export function readTime(value: unknown, order?: DateOrder): string | null | typeof AMBIGUOUS {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = String(value).trim().replace(/\s+/g, ' ');
  if (text.length > TIME_CHARS) return null;
  if (/^\d+([.,]\d+)?$/.test(text) && text.length !== 8) return fromNumber(text);

  const iso = YEAR_FIRST.exec(text);
  if (iso) return compose(iso[1]!, iso[2] ?? iso[4]!, iso[3] ?? iso[5]!, iso[6]!);
  const [, first, mark, second, year, clock] = YEAR_LAST.exec(text) ?? [];
  if (!first || !second || !year)
    return /^[\d.,]+$/.test(text) ? fromNumber(text) : fromWords(text);
  // Wherever dates are written with dots, the day comes first.
  const known = order ?? (mark === '.' ? 'dmy' : undefined) ?? orderShownBy(text);
  const [day, month] = known === 'mdy' ? [second, first] : [first, second];
  const century = year.length === 4 ? '' : Number(year) < 69 ? '20' : '19';
  const time = compose(century + year, month, day, clock!);
  return time && !known && Number(first) !== Number(second) ? AMBIGUOUS : time;
}

/** For an export that a program wrote, whose times are never ambiguous. */
export function timeOf(value: unknown): string | undefined {
  const time = readTime(value);
  return typeof time === 'string' ? time : undefined;
}

function checked(time: string): string | null {
  return timeSchema.safeParse(time).data ?? null;
}

function compose(year: string, month: string, day: string, rest: string): string | null {
  const clock = CLOCK.exec(rest);
  if (!clock) return null;
  const [, hour = '0', minute = '00', second = '00', fraction = '', half, sign, hours, minutes] =
    clock;
  if (half && Number(hour) > 12) return null;
  const two = (part: string | number): string => String(part).padStart(2, '0');
  const hour24 = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const millis = fraction.replace(',', '.').slice(0, 4);
  const offset = sign ? `${sign}${two(hours!)}:${minutes ?? '00'}` : 'Z';
  return checked(
    `${year}-${two(month)}-${two(day)}T${two(hour24)}:${minute}:${second}${millis}${offset}`,
  );
}

/** A spreadsheet's day number, or seconds, milliseconds or microseconds since 1970. */
function fromNumber(text: string): string | null {
  const number = Number(text.replace(',', '.'));
  const isSerial = number >= SERIAL.from && number < SERIAL.to;
  if (!isSerial && !(number >= 1e8)) return null;
  const ms = isSerial
    ? Math.round(((number - SERIAL.ofEpoch) * DAY_MS) / 1000) * 1000
    : number * (number < 1e11 ? 1000 : number < 1e14 ? 1 : 0.001);
  return checked(new Date(Math.round(ms)).toJSON() ?? '');
}

/** With its month by name. Only a whole date counts, so nothing depends on today. */
function fromWords(written: string): string | null {
  const text = written
    .replace(
      /^(\d\d?)[-/ ]([a-z]{3,})[-/ ](\d\d)\b(?!:)/i,
      (_, day, month, year) => `${day} ${month} ${Number(year) < 69 ? 20 : 19}${year}`,
    )
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i, '');
  const [found] = strict.parse(text, { instant: new Date(0), timezone: 0 });
  const parts = ['year', 'month', 'day'] as const;
  if (!found || found.end || found.text.length < text.length) return null;
  const { start } = found;
  if (!/[a-z]{3}/i.test(text) || !parts.every((part) => start.isCertain(part))) return null;
  const two = (part: 'hour' | 'minute' | 'second'): string =>
    String(start.isCertain('hour') ? start.get(part) : 0).padStart(2, '0');
  const east = (start.isCertain('timezoneOffset') && start.get('timezoneOffset')) || 0;
  const offset = new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16);
  const zone = east === 0 ? '' : `${east < 0 ? '-' : '+'}${offset}`;
  const [year, month, day] = parts.map((part) => String(start.get(part)));
  return compose(year!, month!, day!, ` ${two('hour')}:${two('minute')}:${two('second')}${zone}`);
}
