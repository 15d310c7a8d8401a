/** Scripts that are written without spaces, and Korean, whose words carry their particles. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'].map(
  (script) => `\\p{sc=${script}}`,
);
const LETTER = `(?:(?![${UNSPACED.join('')}])[\\p{L}\\p{N}\\p{M}])`;
const RUNS = UNSPACED.map((script) => `(?=\\p{L})${script}(?:(?=\\p{L})[${script}ー]|\\p{M})*`);
const TOKEN = new RegExp(`(${RUNS.join('|')})|${LETTER}+(?:'${LETTER}+)?`, 'gu');

/** Lower case, one width, one apostrophe, and Latin letters without their accents. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replaceAll('’', "'")
    .normalize();
}

/**
 * Overlapping pairs find a word wherever it stands in a run, which a dictionary's word breaks do
 * not: it may cut the text and the query differently. A Chinese character is also a word alone.
 */
function pairsOf(run: string): string[] {
  const letters = [...run];
  const pairs = letters.slice(1).map((letter, i) => `${letters[i]}${letter}`);
  return letters.length === 1 || /^\p{sc=Han}/u.test(run) ? [...letters, ...pairs] : pairs;
}

/** The words of a text in any script, in order. */
export function wordsOf(text: string): string[] {
  return [...fold(text).matchAll(TOKEN)].flatMap(([word, run]) => {
    if (run) return pairsOf(run);
    return word.endsWith("n't") ? word : word.replace(/'(s|m|d|re|ve|ll)$/, '').split("'");
  });
}
