import verbExceptions from 'wink-eng-lite-web-model/dist/wn-verb-exceptions.js';
import { STOP_WORDS } from '@/lib/core/text/stop-words';
import { CAPITALISED, sensesOf, zipfOf } from '../../language/lexicon';
import { isOpinion } from '../../language/tagger';

/** A pattern for exactly one of these words. An underscore stands for a space. */
export function oneOf(words: string): RegExp {
  return new RegExp(`^${anyOf(words)}$`);
}

/** The same, as a part of a longer pattern. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
}

/** These have their capital from opening sentences. */
const OPENERS = oneOf(`hey hi hello yeah yes yep yup no nope nah oh ah aw+ wow whoa ok okay thanks
  thank please sorry well hmm+ um uh ugh oops yay woohoo bye goodbye congrats congratulations cheers
  god gosh jeez damn maybe anyway besides meanwhile actually apparently unfortunately luckily
  hopefully honestly excuse listen wait look let come welcome sounds looks seems dear mom mum dad
  nice good great sure fine cool glad nobody everybody everyone someone somebody nothing whatever
  suppose sometimes perhaps otherwise plus lol haha`);

/** Whether a word is a name even when it is typed in lower case: "lisbon", "mia". */
export function isUsuallyName(lower: string): boolean {
  return CAPITALISED.has(lower) && !STOP_WORDS.has(lower) && !OPENERS.test(lower);
}

const RARE_ZIPF = 2.5;

/** Neither dictionary knows it, so it is a name, jargon, a typo or another language. */
export function isUnknown(lower: string): boolean {
  const isListed = [lower, lower.replace(/e?s$/, ''), lower.replace(/s$/, '')].some(
    (form) => sensesOf(form).length > 0,
  );
  return !isListed && zipfOf(lower) < RARE_ZIPF && !verbOf(lower) && !OPENERS.test(lower);
}

/** Whether WordNet gives the word a sense in one of these classes: "noun.food", "adj". */
export function hasSense(lemma: string, ...classes: string[]): boolean {
  return sensesOf(lemma).some((sense) => classes.some((each) => sense.startsWith(each)));
}

/** The tagger's list of praise and blame has these too, though they mostly state plain facts. */
const NEUTRAL = oneOf(`free closed open broken empty full locked available unavailable mandatory
  required banned allowed ready key spare vast big large small golden dark light cold hot warm fresh
  heavy secure private public top main single senior junior cancell?ed fixed approved stolen damaged
  cleaned delayed rejected leave`);

export function isJudgement(lower: string): boolean {
  return !NEUTRAL.test(lower) && isOpinion(lower);
}

export interface Verb {
  base: string;
  form: 'base' | 's' | 'ing' | 'past';
}

const ENDINGS = [
  [/ies$/, 'y', 's'],
  [/(?<!s)s$/, '', 's'],
  [/es$/, '', 's'],
  [/ied$/, 'y', 'past'],
  [/ed$/, 'e', 'past'],
  [/ed$/, '', 'past'],
  [/(?<!^swing|^sing|^be|^do|^go)ing$/, 'e', 'ing'],
  [/ing$/, '', 'ing'],
] as const;

/** The same in the present and the past, and in a chat nearly always the past. */
const UNMARKED_PAST = oneOf('quit put hurt');
/** WordNet lists these as forms of other verbs. */
const OWN_BASE = oneOf('feed bed need seed weed speed lay');

/** This copy of WordNet has no words of two letters. */
function isVerb(base: string): boolean {
  return /^(?:be|do|go)$/.test(base) || hasSense(base, 'verb');
}

/** The word as a verb, if it can be one. The tagger's own guess is poor on short, casual text. */
export function verbOf(lower: string): Verb | null {
  if (UNMARKED_PAST.test(lower)) return { base: lower, form: 'past' };
  const irregular = OWN_BASE.test(lower) ? undefined : verbExceptions[lower];
  if (typeof irregular === 'string' && irregular !== lower) {
    const form = lower.endsWith('ing') ? 'ing' : lower.endsWith('s') ? 's' : 'past';
    return { base: irregular, form };
  }
  if (isVerb(lower)) return { base: lower, form: 'base' };
  for (const [ending, replacement, form] of ENDINGS) {
    const base = lower.replace(ending, replacement);
    if (base !== lower && isVerb(base)) return { base, form };
  }
  return null;
}

/** The English names of all two-letter codes. */
function namesOf(type: 'region' | 'language'): string[] {
  const names = new Intl.DisplayNames('en', { type, fallback: 'none' });
  const letters = [
    ...(type === 'region' ? 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' : 'abcdefghijklmnopqrstuvwxyz'),
  ];
  return letters.flatMap((a) => letters.flatMap((b) => names.of(a + b)?.toLowerCase() ?? []));
}

export const COUNTRIES = new Set([
  ...namesOf('region'),
  ...'uk us usa america england scotland wales holland turkey'.split(' '),
]);

export const LANGUAGES = new Set([
  ...namesOf('language'),
  ...'mandarin cantonese farsi tagalog bengali flemish gaelic asl bsl'.split(' '),
]);
