import { chunksOf } from '../chunks';
import type { PieceOutline } from '../schemas/orchestrator';
import { termsOf } from '../text/terms';
import { clipToTokens } from '../text/tokens';

/** What the orchestrator knows of one piece of the input, or of a few in a row. */
export interface SummaryLine {
  pieces: number[];
  heading: string | null;
  /** The size of the pieces themselves. */
  tokens: number;
  gist: string;
}

const MIN_LINE_TOKENS = 120;
const MATCHED_PIECES = 3;

/** Its text keeps within `maxTokens` however long the input is: neighbours then share a line. */
export function summariseInput(outline: PieceOutline[], maxTokens: number): SummaryLine[] {
  if (outline.length === 0) return [];
  const maxLines = Math.max(1, Math.floor(maxTokens / MIN_LINE_TOKENS));
  const groups = chunksOf(outline, Math.ceil(outline.length / maxLines));
  const lineTokens = Math.floor(maxTokens / groups.length);
  return groups.map((group) => {
    const heading = group[0]?.heading ?? null;
    const gists = group.map(({ points }) =>
      clipToTokens(points.join(' '), (0.75 * lineTokens) / group.length),
    );
    return {
      pieces: group.map(({ number }) => number),
      heading: heading && clipToTokens(heading, lineTokens / 4),
      tokens: group.reduce((sum, { tokens }) => sum + tokens, 0),
      gist: gists.join(' ').trim(),
    };
  });
}

/** How many different keywords two texts have in common. */
export function sharedTerms(one: string, other: string): number {
  const wanted = new Set(termsOf(one));
  return new Set(termsOf(other).filter((term) => wanted.has(term))).size;
}

/** Recall also returns what is merely near. One word in common is chance, unless it is the only one. */
export function bearsOn(matter: string, text: string): boolean {
  return sharedTerms(matter, text) >= (new Set(termsOf(matter)).size > 1 ? 2 : 1);
}

/** Pointers for a task that a person wrote: the only piece, or those that share most of its words. */
export function matchPieces(task: string, outline: PieceOutline[]): number[] {
  const scored = outline.map(({ number, heading, points }) => ({
    number,
    score: 2 * sharedTerms(task, heading ?? '') + sharedTerms(task, points.join(' ')),
  }));
  const best = Math.max(0, ...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => outline.length === 1 || (score > 0 && score >= best / 2))
    .sort((one, other) => other.score - one.score)
    .slice(0, MATCHED_PIECES)
    .map(({ number }) => number)
    .sort((one, other) => one - other);
}
