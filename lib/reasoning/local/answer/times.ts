import { CLOCK, MONTH, SEASON, WEEKDAY, YEAR } from '../facts/time/time-phrases';

const ASKS_WHEN =
  /\bwhen(['’]?s| (is|are|was|were|am|do|does|did|will|should|can|must|has|have))\b|\b(what|which) (time(?! ?zone)|day|date|month|year)\b/i;
const ASKS_FOR_DATE = /\bwhen(['’]?s| (is|are|was|were))\b/i;

const COUNT = String.raw`(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`;
const UNIT = '(?:day|night|week|weekend|fortnight|month|quarter|year)';
const TIME = new RegExp(
  String.raw`\b(?:${[
    `${WEEKDAY}s?|${MONTH}|${SEASON}|${YEAR}|${CLOCK}`,
    String.raw`\d{1,2}/\d{1,2}|the \d{1,2}(?:st|nd|rd|th)|q[1-4]`,
    'today|tonight|tomorrow|yesterday|ago|christmas|easter|dawn|dusk|sunrise|sunset',
    '(?:morning|afternoon|evening|night|weekend|weekday|lunchtime)s?',
    '(?:dai|night|week|month|quarter|year|annual|hour)ly',
    `(?:last|next|this|every|each|in an?|end of the|start of the) (?:other )?${UNIT}`,
    `${COUNT} (?:more )?${UNIT}s?|(?:in|every) ${COUNT} (?:minute|hour)s?`,
    `(?:at|by|until|from) ${COUNT}`,
  ].join('|')})\b`,
  'i',
);
const OCCASION = /\b(after|before|during|until|once|when|whenever|while|if|as soon as)\b/i;

/** Whether a question asks when, and the text names no time. */
export function lacksTimeAsked(question: string, text: string): boolean {
  if (!ASKS_WHEN.test(question) || TIME.test(text)) return false;
  // "Stretch after a run" says when to stretch, but not when the run is.
  return ASKS_FOR_DATE.test(question) || !OCCASION.test(text);
}
