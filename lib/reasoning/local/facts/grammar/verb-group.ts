import { after, implied, phrase, without } from './phrases';
import type { Word } from './tokens';
import { anyOf, oneOf, verbOf, type Verb } from './vocabulary';

const ADVERB = anyOf(`also just still now currently recently finally actually really usually mostly
  mainly often always only even already absolutely totally definitely generally normally typically
  regularly sometimes primarily originally officially truly personally honestly both all kinda quite
  strongly much simply occasionally actively first then so very super`);
export const ADVERBS = phrase(`^${ADVERB}`);
/** What may stand between a subject and its verb. */
export const SKIPPED = oneOf(`${ADVERB} not never no longer`);

export interface VerbGroup {
  /**
   * How rules see the verb: "live" for the simple present, "living" for what is going on, "moved"
   * for the past and the perfect, "be" and "was" for a copula or a passive.
   */
  key: string;
  base: string;
  tense: 'present' | 'ongoing' | 'past' | 'future' | 'ability';
  isPerfect: boolean;
  negated: boolean;
  /** "no longer", "used to", "stopped". */
  hasEnded: boolean;
  /** "started using". */
  hasBegun: boolean;
  adverbs: string[];
  rest: Word[];
}

const GOING_TO = phrase('^going to');
const WOULD_RATHER = phrase('^would rather(?! not)');
const WILL = phrase('^will');
const CAN = phrase('^can');
const IS = phrase('^(?:am|is|are)');
const WAS = phrase('^(?:was|were)');
const DOES = phrase('^(?:do|does)(?= not| really| still| love| like| have)');
const HAS = phrase('^(?:have|has)');
const GOT = phrase('^got(?! married| engaged| promoted)');
const BEEN = phrase('^been');
const ANY_MORE = phrase('any ?more|any longer');
const STOPPED = phrase('^(?:stopped|quit|gave up|given up)(?= \\w+ing\\b)');
const STARTED = phrase('^(?:started|began|begun)(?= \\w+ing\\b)');
const USED_TO = phrase('^used to');
/** After "is", these describe and do not go on. */
const ADJECTIVE_IN_ING = oneOf(`amazing interesting exciting inspiring boring annoying relaxing
  stunning rewarding fulfilling challenging calming confusing missing outstanding willing`);

/** Reads auxiliaries, adverbs and the main verb. Null for "would", "might" and their like. */
export function readVerbs(words: readonly Word[]): VerbGroup | null {
  const group = { isPerfect: false, negated: false, hasEnded: false, hasBegun: false };
  const adverbs: string[] = [];
  let rest = [...words];
  const skipAdverbs = (): void => {
    for (; SKIPPED.test(rest[0]?.lower ?? ''); rest.shift()) {
      const { lower } = rest[0]!;
      if (lower === 'no' && rest[1]?.lower !== 'longer') return;
      if (lower === 'longer') group.hasEnded = true;
      else if (lower === 'not' || lower === 'never') group.negated = true;
      adverbs.push(lower);
    }
  };
  const take = (pattern: RegExp): boolean => {
    const later = after(rest, pattern);
    if (later) rest = later;
    skipAdverbs();
    return later !== null;
  };
  const verbAhead = (): Verb | null => (rest[0] && !rest[0].isName ? verbOf(rest[0].lower) : null);
  const done = (key: string, base: string, tense: VerbGroup['tense']): VerbGroup => {
    const kept = without(rest, ANY_MORE);
    const hasEnded = group.hasEnded || (group.negated && kept.length < rest.length);
    return {
      ...group,
      hasEnded,
      negated: group.negated && !hasEnded,
      key,
      base,
      tense,
      adverbs,
      rest: kept,
    };
  };
  const main = (tense?: VerbGroup['tense']): VerbGroup | null => {
    const [word, verb] = [rest[0], verbAhead()];
    if (!word || !verb) return null;
    rest.shift();
    const own = verb.form === 'past' ? 'past' : verb.form === 'ing' ? 'ongoing' : 'present';
    return done((tense ?? own) === 'present' ? verb.base : word.lower, verb.base, tense ?? own);
  };
  const copula = (): VerbGroup | null => {
    const isVerbNext = /^(?:VERB|AUX)$/.test(rest[2]?.pos ?? '') && !rest[2]!.isName;
    if (isVerbNext && take(GOING_TO)) return main('future');
    const isOngoing = verbAhead()?.form === 'ing' && !ADJECTIVE_IN_ING.test(rest[0]!.lower);
    return isOngoing ? main() : done('be', 'be', 'present');
  };

  skipAdverbs();
  if (take(WOULD_RATHER)) {
    rest = [...implied('to'), ...rest];
    return done('prefer', 'prefer', 'present');
  }
  if (/^(?:would|could|should|shall|may|might|must|did)$/.test(rest[0]?.lower ?? '')) {
    if (rest[0]!.lower !== 'did' || rest[1]?.lower === 'not') return null;
  }
  if (take(WILL)) return main('future');
  if (take(CAN)) return main('ability');
  if (take(IS)) return copula();
  if (take(WAS)) return done('was', 'be', 'past');
  if (take(DOES)) return main('present');
  if (take(HAS)) {
    if (take(GOT)) return done('have', 'have', 'present');
    const isParticiple = verbAhead()?.form === 'past' && /^(?:VERB|AUX)$/.test(rest[0]!.pos);
    if (!isParticiple) return done('have', 'have', 'present');
    group.isPerfect = true;
    if (take(BEEN)) return copula();
  }
  group.hasEnded ||= take(USED_TO) || take(STOPPED);
  group.hasBegun = take(STARTED);
  return main(group.hasEnded || group.hasBegun ? 'present' : undefined);
}
