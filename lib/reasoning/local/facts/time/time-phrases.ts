import { around, phrase } from '../grammar/phrases';
import type { Word } from '../grammar/tokens';
import { anyOf } from '../grammar/vocabulary';

export const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day';
export const MONTH = anyOf(`jan(?:uary)? feb(?:ruary)? march apr(?:il)? may june? july? aug(?:ust)?
  sept?(?:ember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`);
export const SEASON = anyOf('spring summer autumn fall winter');
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
export const YEAR = '(?:19|20)\\d\\d';
const COUNT = anyOf(`\\d{1,3} an? one two three four five six seven eight nine ten eleven twelve
  fifteen twenty thirty forty a_few a_couple(?:_of)? several`);
export const SPAN = `(?:about |around |almost |nearly |over )?${COUNT} (?:day|week|month|year)s?`;
export const PART = '(?: (?:morning|afternoon|evening|night))?';
export const TIME_PREPOSITION = anyOf(
  'on in by since until till from to for before after as_of starting',
);

const SPAN_OF_DAYS = [
  `(?:the )?${DAY}(?: (?:of )?${MONTH})?(?: (?:to|until) |-)(?:the )?${DAY} (?:of )?${MONTH}`,
  `${MONTH} ${DAY}(?: (?:to|until) |-)(?:${MONTH} )?${DAY}`,
].join('|');

/** "from 3 to 5 June" → "3 june" and "5 june". */
export function endsOf(said: string): [string, string] | null {
  if (!new RegExp(`^(?:from |on )?(?:${SPAN_OF_DAYS})`).test(said)) return null;
  const [first, last] = said.match(new RegExp(`\\b${DAY}\\b`, 'g'))!;
  const months = said.match(new RegExp(`\\b${MONTH}\\b`, 'g'))!;
  const year = new RegExp(` ${YEAR}$`).exec(said)?.[0] ?? '';
  return [`${first} ${months[0]}${year}`, `${last} ${months.at(-1)}${year}`];
}

const TIME = phrase(
  [
    `(?:from |on )?(?:${SPAN_OF_DAYS})(?: (?:, )?${YEAR})?`,
    `(?:(?:back |earlier |later )?${TIME_PREPOSITION} |earlier |later )?(?:${[
      `(?:${WEEKDAY} (?:, )?)?(?:(?:the )?${DAY} (?:of )?${MONTH}|${MONTH} (?:the )?${DAY})(?: (?:, )?${YEAR})?`,
      `${YEAR}-\\d\\d-\\d\\d|${MONTH} ${YEAR}`,
      `(?:the day (?:before|after) )?(?:yesterday|tomorrow)${PART}`,
      'today|tonight|last night|this (?:morning|afternoon|evening)',
      `(?<!the |my |our )(?:last|next|this(?: past| coming)?) (?:week|weekend|month|year|${WEEKDAY}${PART}|${MONTH}|${SEASON})`,
      `${SPAN} (?:ago|back)`,
      `(?<!(?:every|each|first|second|third|last|other|a|and|or|\\w+day to) )${WEEKDAY}${PART}(?= at | in |$)`,
    ].join('|')})`,
    `on ${WEEKDAY}${PART}(?! (?:and|or|mornings|evenings|nights))`,
    `(?:back )?(?:in|by|since|until|till) (?:${MONTH}|${YEAR})|to ${MONTH}$`,
    `in ${SPAN}$`,
    '(?:at|over) the weekend$',
  ].join('|'),
);
export const DURATION = phrase(
  `(?:for (?:the (?:last|past) )?)?${SPAN}(?: now)?(?! ago| old| back| a | per )`,
);

export const CLOCK = `(?:\\d{1,2}(?:[:.]\\d\\d)? ?[ap]\\.?m|\\d{1,2}:\\d\\d|noon|midnight|\\d{1,2} o'clock)`;

/** The words before, of and after the first time that is named. */
export function findTime(words: readonly Word[]): [Word[], Word[], Word[]] | null {
  return around(words, TIME);
}
