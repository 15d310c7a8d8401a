export interface Span {
  start: number;
  end: number;
}

/** In UTF-8, whose size follows a text's tokens in any script better than its length does. */
const PASSAGE_BYTES = 800;

/** Where a passage had best end: after a paragraph, a sentence, a line, or at least a word. */
const BREAKS = [/\n\s*\n/g, /[.!?]\s+|[。！？]/g, /\n/g, /[\s、，]/g];

const encoder = new TextEncoder();
const room = new Uint8Array(PASSAGE_BYTES);

/** Cuts text into spans that cover it, each short enough for the embedder to read whole. */
export function splitPassages(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < text.length;) {
    const { read } = encoder.encodeInto(text.slice(start, start + PASSAGE_BYTES), room);
    const isLast = start + read === text.length;
    const end = start + (isLast ? read : lastBreak(text.slice(start, start + read)));
    spans.push({ start, end });
    start = end;
  }
  return spans;
}

function lastBreak(window: string): number {
  const half = window.length >> 1;
  for (const pattern of BREAKS) {
    const found = [...window.slice(half).matchAll(pattern)].at(-1);
    if (found) return half + found.index + found[0].length;
  }
  return window.length;
}
