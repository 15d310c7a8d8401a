import type { MemoryState } from './schemas/memory';

/**
 * A fact's value once its sentence reads `content`: what now stands where the value stood, if only
 * that changed. Any other rewording gives null, since the old value may no longer be what it says.
 */
export function valueAfterRewording(
  fact: Pick<MemoryState, 'content' | 'value'>,
  content: string,
): string | null {
  const [before, after] = [withoutStop(fact.content), withoutStop(content)];
  if (!fact.value || before === after) return fact.value ?? null;
  const start = before.lastIndexOf(fact.value);
  if (start === -1) return null;
  const [head, tail] = [before.slice(0, start), before.slice(start + fact.value.length)];
  if (!after.startsWith(head) || !after.endsWith(tail)) return null;
  return after.slice(head.length, after.length - tail.length).trim() || null;
}

function withoutStop(sentence: string): string {
  return sentence.trim().replace(/\.$/, '');
}
