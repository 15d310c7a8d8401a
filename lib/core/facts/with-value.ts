import type { MemoryState } from '../schemas/memory';

/** A fact's sentence with another value in place of its own; null when it does not spell that out. */
export function sentenceWithValue(
  { content, value: old }: Pick<MemoryState, 'content' | 'value'>,
  value: string,
): string | null {
  if (!old) return null;
  const escaped = old.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'giu');
  const last = [...content.matchAll(whole)].at(-1);
  if (!last) return null;
  return content.slice(0, last.index) + value + content.slice(last.index + last[0].length);
}
