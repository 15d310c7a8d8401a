import type { Entry } from '../search/entry';

/** Equal for messages that hold the same words, in the same order, from the same speaker. */
export function wordingOf({ kind, passages, id }: Entry): number | string {
  const [only, second] = passages;
  return kind === 'episode' && only && !second ? only.termsDigest : id;
}

/** A function that counts a memory, and says how many with its wording it has now counted. */
export function copyCounter(): (entry: Entry) => number {
  const counts = new Map<number | string, number>();
  return (entry) => {
    const wording = wordingOf(entry);
    const count = (counts.get(wording) ?? 0) + 1;
    counts.set(wording, count);
    return count;
  };
}
