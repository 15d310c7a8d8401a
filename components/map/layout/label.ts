export const LABEL_FONT = '12px "Inter Variable"';

/** The width of a text as it will be drawn. */
export type Measure = (text: string) => number;

/** The longest start of the text that is within `width`, and at least one letter. */
function startWithin(text: string, width: number, measure: Measure): string {
  const letters = [...text];
  while (letters.length > 1 && measure(letters.join('')) > width) letters.pop();
  return letters.join('');
}

/** The text, cut with an ellipsis if it is wider than `width`. */
export function fitLine(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  return `${startWithin(text, width - measure('…'), measure).trimEnd()}…`;
}

/** At most two lines, each within `width`, broken between words where there are any. */
export function wrapLabel(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  const fitting = startWithin(text, width, measure);
  const wordEnd = Math.max(text.lastIndexOf(' ', fitting.length), fitting.lastIndexOf('-') + 1);
  const first = wordEnd > 0 ? text.slice(0, wordEnd) : fitting;
  return `${first}\n${fitLine(text.slice(first.length).trim(), width, measure)}`;
}
