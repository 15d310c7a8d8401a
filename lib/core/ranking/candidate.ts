import type { Link, ScoreParts } from '../schemas/recall';
import type { Entry, Passage } from '../search/entry';

export interface Step {
  from: Entry;
  link: Link;
}

/** A memory that bears on the query. */
export interface Candidate {
  entry: Entry;
  passage: Passage | undefined;
  parts: ScoreParts;
  /** The sum of its parts. */
  score: number;
  /** From the match that lent it most. */
  path: Step[];
  /** Of an outdated message: the facts that hold in place of its own. Absent otherwise. */
  outdatedBy?: Entry[];
}

export const NO_PARTS: ScoreParts = {
  meaning: 0,
  keywords: 0,
  activation: 0,
  people: 0,
  dates: 0,
  strength: 0,
  recency: 0,
};

export function sumOf(parts: ScoreParts): number {
  const { meaning, keywords, activation, people, dates, strength, recency } = parts;
  return meaning + keywords + activation + people + dates + strength + recency;
}

export function scaled(candidate: Candidate, factor: number): Candidate {
  if (factor === 1) return candidate;
  const { meaning, keywords, activation, people, dates, strength, recency } = candidate.parts;
  const parts = {
    meaning: meaning * factor,
    keywords: keywords * factor,
    activation: activation * factor,
    people: people * factor,
    dates: dates * factor,
    strength: strength * factor,
    recency: recency * factor,
  };
  const { entry, passage, path, outdatedBy } = candidate;
  return { entry, passage, parts, score: sumOf(parts), path, outdatedBy };
}

/** The best first, and of equals the newest. */
export function byScore(one: Candidate, other: Candidate): number {
  return (
    other.score - one.score ||
    other.entry.atMs - one.entry.atMs ||
    (one.entry.id < other.entry.id ? 1 : -1)
  );
}
