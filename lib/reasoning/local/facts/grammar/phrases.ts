import type { Word } from './tokens';

/** Words that the rules put in the author's mouth: the "I am" of "allergic to nuts". */
export function implied(text: string): Word[] {
  return text.split(' ').map((each) => {
    const lower = each.toLowerCase();
    return { text: each, lower, lemma: lower, pos: 'X', isName: false };
  });
}

/** What the patterns of the rules are matched against. */
export function lowerOf(words: readonly Word[]): string {
  let text = '';
  for (const { lower } of words) text += text ? ` ${lower}` : lower;
  return text;
}

export function textOf(words: readonly Word[]): string {
  return words
    .map(({ text }) => text)
    .join(' ')
    .replaceAll(' ,', ',');
}

function wordCount(text: string): number {
  return text ? text.trim().split(' ').length : 0;
}

/** The words before, in and after the first match. A pattern must match whole words. */
export function around(words: readonly Word[], pattern: RegExp): [Word[], Word[], Word[]] | null {
  const lower = lowerOf(words);
  const match = pattern.exec(lower);
  if (!match) return null;
  const start = wordCount(lower.slice(0, match.index));
  const end = start + wordCount(match[0]);
  return [words.slice(0, start), words.slice(start, end), words.slice(end)];
}

/** The words after a pattern that matches at their start. */
export function after(words: readonly Word[], pattern: RegExp): Word[] | null {
  return around(words, pattern)?.[2] ?? null;
}

/** Takes out one match after another, until none is left. */
export function without(words: readonly Word[], pattern: RegExp): Word[] {
  const kept = [...words];
  let lower = lowerOf(words);
  for (let match = pattern.exec(lower); match?.[0]; match = pattern.exec(lower)) {
    const before = lower.slice(0, match.index);
    kept.splice(wordCount(before), wordCount(match[0]));
    lower = (before + lower.slice(match.index + match[0].length + 1)).trimEnd();
  }
  return kept;
}

/** A pattern for whole words: anywhere, or where `^` and `$` in it say. */
export function phrase(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source})(?![^ ])`);
}
