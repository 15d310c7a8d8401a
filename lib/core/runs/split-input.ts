import { shorten } from '../label';
import { splitPassages } from '../text/passages';
import { estimateTokens } from '../text/tokens';

export interface Piece {
  heading: string | null;
  text: string;
}

/** A fenced block, in which `#` starts a comment; or a heading. */
const FENCE_OR_HEADING = /^```[^]*?(?:^```|$(?![^]))|^(#{1,6})[ \t]+(\S.*)/gm;
const HEADING_CHARS = 120;
/** With more sections than this, neighbours share a piece. */
const MAX_SECTIONS = 30;

/** By the highest level of Markdown heading that occurs more than once. */
function sectionsOf(text: string): Piece[] {
  const headings = [...text.matchAll(FENCE_OR_HEADING)].flatMap(({ 1: marks, 2: title, index }) =>
    marks && title ? { level: marks.length, title: shorten(title, HEADING_CHARS), index } : [],
  );
  const level = [1, 2, 3, 4, 5, 6].find((n) => headings.filter((h) => h.level === n).length > 1);
  const cuts = headings.filter((heading) => heading.level === level);
  return [{ title: null, index: 0 }, ...cuts]
    .map(({ title, index }, i) => ({ heading: title, text: text.slice(index, cuts[i]?.index) }))
    .filter((section) => section.text !== '');
}

/** Pieces of at most `maxTokens` that are, in order, the whole text. No model takes part. */
export function splitInput(text: string, maxTokens: number): Piece[] {
  const sections = sectionsOf(text);
  const pieces: (Piece & { tokens: number })[] = [];
  for (const { heading, text: section } of sections) {
    for (const { start, end } of splitPassages(section)) {
      const passage = section.slice(start, end);
      const tokens = estimateTokens(passage);
      const last = pieces.at(-1);
      const opens = start === 0 && sections.length <= MAX_SECTIONS;
      if (!last || opens || last.tokens + tokens > maxTokens) {
        pieces.push({ heading, text: passage, tokens });
      } else {
        last.text += passage;
        last.tokens += tokens;
      }
    }
  }
  return pieces.map(({ tokens, ...piece }) => piece);
}
