import { shorten } from '@/lib/core/label';
import { sharedTerms } from '@/lib/core/runs/input-summary';
import type { Piece } from '@/lib/core/runs/split-input';
import { termsOf } from '@/lib/core/text/terms';
import { sentencesOf } from '../language/sentences';

const POINTS = 4;
const POINT_CHARS = 240;
const MIN_TERMS = 3;
const HEADING = /^#{1,6}[ \t].*/gm;
/** A line break inside a paragraph, as in text that is wrapped by hand. */
const SOFT_BREAK = /(?<=[\p{L}\p{N},])[ \t]*\r?\n(?=\p{L})/gu;
const DEMAND = /\b(must|needs?|shall|should|required?|deadline|cannot|at (least|most))\b|\?$/i;

/** Quotes the sentences that are most about the piece and the goal, or that demand or count. */
export function digestLocally(goal: string, { heading, text }: Piece): string[] {
  const prose = text.replace(HEADING, '').replace(SOFT_BREAK, ' ');
  const counts = new Map<string, number>();
  for (const term of termsOf(prose)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const sentences = new Set(sentencesOf(prose).map((each) => shorten(each.text, POINT_CHARS)));
  return [...sentences]
    .map((sentence, place) => ({ sentence, place, terms: termsOf(sentence) }))
    .filter(({ terms }) => terms.length >= MIN_TERMS)
    .map(({ sentence, place, terms }) => ({
      sentence,
      place,
      score:
        terms.filter((term) => (counts.get(term) ?? 0) > 1).length / terms.length +
        Math.min(1, sharedTerms(`${goal} ${heading ?? ''}`, sentence) / 3) +
        Number(DEMAND.test(sentence)) +
        Number(/\d/.test(sentence)) / 2,
    }))
    .sort((one, other) => other.score - one.score)
    .slice(0, POINTS)
    .sort((one, other) => one.place - other.place)
    .map(({ sentence }) => sentence);
}
