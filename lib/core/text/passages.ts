export interface Span {
  start: number;
  end: number;
}

const PASSAGE_CHARS = 800;

/** Cuts text into spans that cover it, each short enough for the embedder to read whole. */
export function splitPassages(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < text.length;) {
    const window = text.slice(start, start + PASSAGE_CHARS);
    const space = start + window.length < text.length ? window.lastIndexOf(' ') : -1;
    const end = start + (space > PASSAGE_CHARS / 2 ? space + 1 : window.length);
    spans.push({ start, end });
    start = end;
  }
  return spans;
}
