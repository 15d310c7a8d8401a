import { LIMITS } from './limits';
import type { MemoryState } from './schemas/memory';

/** One line of at most `maxChars`, cut between words where it can be. */
export function shorten(text: string, maxChars: number): string {
  const line = text
    .trim()
    .slice(0, maxChars * 4)
    .replace(/\s+/g, ' ');
  if (line.length <= maxChars) return line;
  const lastSpace = line.lastIndexOf(' ', maxChars - 1);
  const cut = line.slice(0, lastSpace > maxChars / 2 ? lastSpace : maxChars - 1);
  return `${cut.replace(/\p{Cs}$/u, '')}…`;
}

/** As `shorten`, for a reader: the text's lines are set apart, unless one leads into the next. */
export function lineOf(text: string, maxChars: number): string {
  const lines = text
    .trim()
    .slice(0, maxChars * 4)
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const marked = lines.map((line, i) =>
    i === lines.length - 1 || /[:,]$/.test(line) ? line : `${line} ·`,
  );
  return shorten(marked.join(' '), maxChars).replace(/ ·…$/, '…');
}

export function fileNameOf({ path }: MemoryState): string | undefined {
  return path?.split('/').findLast(Boolean);
}

function nameOf(state: MemoryState): string {
  return state.label ?? state.title ?? fileNameOf(state) ?? state.content;
}

/** What to call a memory in a prompt, or in text that is stored or compared. */
export function labelOf(state: MemoryState, maxChars: number = LIMITS.labelChars): string {
  return shorten(nameOf(state), maxChars);
}

/** What to call a memory in a graph or a link. */
export function captionOf(state: MemoryState, maxChars: number = LIMITS.labelChars): string {
  return lineOf(nameOf(state), maxChars);
}
