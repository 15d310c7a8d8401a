import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import { closeness } from './periods';
import type { Query } from './query';

/** What a match gains, as a share of itself, from the right speaker and from the right time. */
const PERSON_GAIN = 1;
const DATE_GAIN = 2;
/** The match that the right time is worth alone, and to a question that names nothing else. */
const DATE_MATCH = 0.1;
const ONLY_DATE_MATCH = 1;

/** How far a memory fits the people and the times that the query names, each from 0 to 1. */
export interface Cues {
  person: number;
  date: number;
  /** The match that a perfect date is worth to this query. */
  dateMatch: number;
}

export interface CueReader {
  of(entry: Entry): Cues;
  /** The most that any memory could have. */
  best: Cues;
}

export function cueReader({ people, firstPerson, periods, asksOnlyWhen }: Query): CueReader {
  const dateMatch = asksOnlyWhen ? ONLY_DATE_MATCH : DATE_MATCH;
  const bySpeaker = new Map<string, boolean>();

  /** "I" is the user, unless the query is about someone else. What has no speaker may name them. */
  function fitsPerson(entry: Entry): boolean {
    if (people.length === 0) return firstPerson && (entry.role ?? 'user') === 'user';
    if (entry.speaker === null) return people.some(({ named }) => hasTerm(entry, named));
    const fits = bySpeaker.get(entry.speaker) ?? people.some(({ spoke }) => hasTerm(entry, spoke));
    bySpeaker.set(entry.speaker, fits);
    return fits;
  }

  /** A generalisation is of no one time. */
  function fitsDate({ kind, atMs }: Entry): number {
    if (kind === 'concept' || kind === 'schema') return 0;
    return periods.reduce((best, period) => Math.max(best, closeness(period, atMs)), 0);
  }

  return {
    of: (entry) => ({
      person: Number(fitsPerson(entry)),
      date: fitsDate(entry),
      dateMatch,
    }),
    best: {
      person: Number(firstPerson || people.length > 0),
      date: Number(periods.length > 0),
      dateMatch,
    },
  };
}

/** What the cues add to a match: (match + dateMatch·date) · (1 + gain·person) · (1 + gain·date). */
export function cueGains(match: number, cues: Cues): { people: number; dates: number } {
  const people = match * PERSON_GAIN * cues.person;
  const whole = withCues(match, cues);
  return { people, dates: Math.max(0, whole - match - people) };
}

export function withCues(match: number, { person, date, dateMatch }: Cues): number {
  return (match + dateMatch * date) * (1 + PERSON_GAIN * person) * (1 + DATE_GAIN * date);
}

/** The match that these cues would bring to `score`. */
export function leastMatch(score: number, { person, date, dateMatch }: Cues): number {
  return score / (1 + PERSON_GAIN * person) / (1 + DATE_GAIN * date) - dateMatch * date;
}
