import { wordsOf } from '../text/words';

/** This many words in a row, shared with a longer text, are a quotation of it. */
const QUOTED_WORDS = 8;

/** A text that is shorter, such as "ok", occurs everywhere by chance. */
const MIN_CHARS = 8;

function* runsOf(words: string[], length: number): Generator<string> {
  for (let i = 0; i + length <= words.length; i++) yield words.slice(i, i + length).join(' ');
}

/** Tells whether a text quotes one of `originals`, whatever its letter case and punctuation. */
export function quoteFinder(originals: readonly string[]): (text: string) => boolean {
  const wanted = new Set<string>();
  const lengths = new Set<number>();
  for (const words of originals.map(wordsOf)) {
    if (words.join(' ').length < MIN_CHARS) continue;
    const length = Math.min(words.length, QUOTED_WORDS);
    lengths.add(length);
    for (const run of runsOf(words, length)) wanted.add(run);
  }
  return (text) => {
    const words = wordsOf(text);
    for (const length of lengths) {
      for (const run of runsOf(words, length)) if (wanted.has(run)) return true;
    }
    return false;
  };
}
