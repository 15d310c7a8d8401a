/** A heading, or a paragraph, list item or piece of code. Every format is read into these. */
export interface Block {
  text: string;
  /** Of a heading: the lower, the more it spans. */
  level?: number;
}

const HEADING_CHARS = 80;
const NAMED = /^(chapter|part|lesson|unit|appendix)\s+(\d+|[IVXLC]+|[A-Z]|one|two|three)\b/i;
const NUMBERED = /^(\d{1,2}(?:\.\d{1,2})*)\.?\s+\p{Lu}/u;
const UNDERLINE = /^(={3,}|-{3,})$/;

/** Plain text: paragraphs between blank lines, and headings as people type them. */
export function blocksOfText(text: string): Block[] {
  return text.split(/\n\s*\n/).flatMap((paragraph): Block[] => {
    const lines = paragraph
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const [first = '', second = ''] = lines;
    const isUnderlined = UNDERLINE.test(second);
    const level = isUnderlined ? (second[0] === '=' ? 1 : 2) : levelOf(first, lines.length === 1);
    const rest = level === undefined ? lines : lines.slice(isUnderlined ? 2 : 1);
    return [
      ...(level === undefined ? [] : [{ text: first.replace(/^#+\s+/, ''), level }]),
      ...(rest.length > 0 ? [{ text: unwrap(rest.join('\n')) }] : []),
    ];
  });
}

function levelOf(line: string, standsAlone: boolean): number | undefined {
  const hashes = /^(#{1,6})\s/.exec(line)?.[1];
  if (hashes) return hashes.length;
  if (line.length > HEADING_CHARS) return undefined;
  if (NAMED.test(line) && (standsAlone || !/\p{Ll}{2}[.,]/u.test(line))) return 1;
  if (!standsAlone || /[.,;:]$/.test(line)) return undefined;
  const number = NUMBERED.exec(line)?.[1];
  if (number) return number.split('.').length + 1;
  return /\p{Lu}{3}/u.test(line) && !/\p{Ll}/u.test(line) ? 2 : undefined;
}

/** Joins lines that were broken to fit a page. Items of a list and rows of a table keep theirs. */
export function unwrap(text: string): string {
  return text.replace(/\n(?![-*•|]|\d+[.)] )/g, ' ').replace(/[ \t]+/g, ' ');
}
