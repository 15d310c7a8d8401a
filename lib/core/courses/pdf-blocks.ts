import { unwrap, type Block } from './blocks';

/** A line of a page. Sizes and heights are in points, and `y` rises towards the top. */
export interface Line {
  text: string;
  size: number;
  y: number;
}

const HEADING_SCALE = 1.12;
const HEADING_CHARS = 120;
/** In font sizes: lines further apart than this belong to different paragraphs. */
const PARAGRAPH_GAP = 1.45;
const MARGINAL_REPEATS = 3;
const CONTENTS_ENTRY = /(\. ?){5}/;
const ENDS_SENTENCE = /[.!?:]["”)]?$/;

/** A PDF has no structure to rely on, so headings are told by size and paragraphs by spacing. */
export function blocksOfPages(pages: readonly Line[][]): Block[] {
  const bodySize = commonestSize(pages.flat());
  const isHeading = ({ size, text }: Line): boolean =>
    size >= bodySize * HEADING_SCALE && text.length <= HEADING_CHARS && /\p{L}{2}/u.test(text);
  const runs: Line[][] = [];
  for (const page of withoutMargins(pages, isHeading)) {
    for (const line of page.filter(({ text }) => !CONTENTS_ENTRY.test(text))) {
      const run = runs.at(-1);
      const last = run?.at(-1);
      if (run && last && continues(last, line, isHeading)) run.push(line);
      else runs.push([line]);
    }
  }
  return runs.map((run) => {
    const lines = run.map(({ text }) => text).join('\n');
    const text = unwrap(lines.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, ''));
    return isHeading(run[0]!) ? { text, level: -run[0]!.size } : { text };
  });
}

function continues(last: Line, line: Line, isHeading: (line: Line) => boolean): boolean {
  const drop = last.y - line.y;
  const isClose = drop >= 0 && drop <= line.size * PARAGRAPH_GAP;
  if (isHeading(last) || isHeading(line)) return last.size === line.size && isClose;
  // A sentence runs on over a new page or column, and in text that is widely spaced.
  return isClose || (!ENDS_SENTENCE.test(last.text) && /^\p{Ll}/u.test(line.text));
}

function commonestSize(lines: readonly Line[]): number {
  const chars = new Map<number, number>();
  for (const { size, text } of lines) chars.set(size, (chars.get(size) ?? 0) + text.length);
  return [...chars].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 0;
}

/** Page numbers, and the heads and feet that several pages share. */
function withoutMargins(pages: readonly Line[][], isHeading: (line: Line) => boolean): Line[][] {
  const keyOf = ({ text }: Line): string => text.replace(/\d+/g, '').trim();
  const edgesOf = (page: Line[]): Line[] => [...new Set([...page.slice(0, 2), ...page.slice(-2)])];
  const counts = new Map<string, number>();
  for (const key of pages.flatMap(edgesOf).map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isMarginal = (line: Line): boolean =>
    !isHeading(line) && (keyOf(line) === '' || counts.get(keyOf(line))! >= MARGINAL_REPEATS);
  return pages.map((page) => {
    const marginal = edgesOf(page).filter(isMarginal);
    return page.filter((line) => !marginal.includes(line));
  });
}
