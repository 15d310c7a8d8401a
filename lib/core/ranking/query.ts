import { examplesOf } from '../categories/members';
import type { Arm } from '../schemas/recall';
import type { WeightedTerm } from '../search/bm25';
import { isInCorpus, type Corpus } from '../search/corpus';
import {
  ASKS_MARK,
  familyMarks,
  ONLY_ASKS_MARK,
  speakerMark,
  TELLS_TIME_MARK,
} from '../text/index-terms';
import { codesIn } from '../text/codes';
import { STOP_WORDS } from '../text/stop-words';
import { termOf } from '../text/terms';
import { wordsOf } from '../text/words';
import { periodsIn, type Period } from './periods';

/** A speaker's name is mostly said by the others, so as a keyword it counts for little. */
const NAME_WEIGHT = 0.25;
const FAMILY_WEIGHT = 0.25;
/** A dog is a pet, but a train is not always transport. */
export const EXAMPLE_WEIGHT = 0.5;
/** Japanese writes its grammar in hiragana, but some words too. */
const HIRAGANA_WEIGHT = 0.25;

const FIRST_PERSON = new Set(['i', 'me', 'my', 'mine', 'myself']);
/** These speak of the asking or the remembering, and not of what is asked for. */
const ASKING_TERMS = new Set(
  'say tell talk mention discuss happen remember remind know please'.split(' ').map(termOf),
);
const ASKS_FOR_TIME = /^\W*when\b|\bhow long\b|\b(what|which) (year|month|week|day|date)\b/i;

export type Hash = (term: string) => number;

export interface Keyword extends WeightedTerm {
  /** It is a speaker's name or part of a date, so a memory can meet it without holding the word. */
  cue?: 'person' | 'date';
  /** Where it names a category, the terms of its members. */
  examples?: number[];
}

export interface Person {
  name: string;
  /** The mark of what they said, and the term of what is said about them. */
  spoke: number;
  named: number;
}

/** A query as ranking reads it, with its terms hashed as the index's are. */
export interface Query {
  keywords: Keyword[];
  /** Terms that add to a match but make none alone. */
  hints: WeightedTerm[];
  /** The speakers that it names. Without cues they are no `people`, but still shape its vector. */
  speakers: string[];
  people: Person[];
  firstPerson: boolean;
  periods: Period[];
  /** It names a time and no subject: "What happened yesterday?" */
  asksOnlyWhen: boolean;
  /** The marks of codes that it names, such as P-21, and of the series that each is from. */
  codes: { series: number; code: number }[];
  asksForTime: boolean;
  marks: { asks: number; onlyAsks: number; tellsTime: number };
}

interface Reading {
  hash: Hash;
  nowMs: number;
  arms: readonly Arm[];
}

export function readQuery(text: string, corpus: Corpus, { hash, nowMs, arms }: Reading): Query {
  const words = [...new Set(wordsOf(text))];
  const cues = arms.includes('cues');
  const named = peopleIn(text, words, corpus, hash);
  // April may be a speaker.
  const isName = ({ text: date }: Period): boolean =>
    named.some(({ name }) => name === date.toLowerCase());
  const periods = cues ? periodsIn(text, nowMs).filter((period) => !isName(period)) : [];
  const people = cues ? named : [];
  const dateWords = new Set(periods.flatMap((period) => wordsOf(period.text)));
  const searched = arms.includes('keywords') ? searchedIn(words) : [];
  const terms = searched.map(termOf);
  const keywords = new Map<number, Keyword>();
  const hints: WeightedTerm[] = [];
  for (const word of searched) {
    const term = hash(termOf(word));
    if (people.some(({ name }) => name === word)) {
      keywords.set(term, { term, weight: NAME_WEIGHT, cue: 'person' });
      continue;
    }
    const weight = /^\p{sc=Hiragana}+$/u.test(word) ? HIRAGANA_WEIGHT : 1;
    const examples = examplesOf(termOf(word), terms).map(hash);
    keywords.set(term, { term, weight, cue: dateWords.has(word) ? 'date' : undefined, examples });
    hints.push(...examples.map((example) => ({ term: example, weight: EXAMPLE_WEIGHT })));
    hints.push(...familyMarks(word).map((mark) => ({ term: hash(mark), weight: FAMILY_WEIGHT })));
  }
  const codes = arms.includes('keywords') ? codesIn(text) : [];
  hints.push(...codes.map(({ code }) => ({ term: hash(code), weight: 1 })));
  const isCue = (word: string): boolean =>
    STOP_WORDS.has(word) ||
    isAsking(word) ||
    dateWords.has(word) ||
    people.some(({ name }) => name === word);
  return {
    keywords: [...keywords.values()],
    hints,
    codes: codes.map(({ series, code }) => ({ series: hash(series), code: hash(code) })),
    asksOnlyWhen: periods.length > 0 && words.every(isCue),
    speakers: named.map(({ name }) => name),
    people,
    firstPerson: cues && words.some((word) => FIRST_PERSON.has(word)),
    periods,
    asksForTime: cues && ASKS_FOR_TIME.test(text),
    marks: {
      asks: hash(ASKS_MARK),
      onlyAsks: hash(ONLY_ASKS_MARK),
      tellsTime: hash(TELLS_TIME_MARK),
    },
  };
}

function isAsking(word: string): boolean {
  return ASKING_TERMS.has(termOf(word));
}

/** Words of asking are searched for only when there are no others. */
function searchedIn(words: string[]): string[] {
  const keywords = words.filter((word) => !STOP_WORDS.has(word));
  return keywords.every(isAsking) ? keywords : keywords.filter((word) => !isAsking(word));
}

/** A name such as Will counts only where a capital sets it apart from the common word. */
function peopleIn(text: string, words: string[], corpus: Corpus, hash: Hash): Person[] {
  const capitalised = new Set(wordsOf(text.match(/(?<=\w )[A-Z][a-z]+/g)?.join(' ') ?? ''));
  return words
    .filter((word) => !STOP_WORDS.has(word) || capitalised.has(word))
    .map((name) => ({ name, spoke: hash(speakerMark(name)), named: hash(termOf(name)) }))
    .filter(({ spoke }) => isInCorpus(corpus, spoke));
}
