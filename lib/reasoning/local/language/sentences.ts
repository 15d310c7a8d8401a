const CODE = /```[^]*?(?:```|$)|`[^`\n]*`|"\w+":/g;
const LINK = /\b(?:https?:\/\/|www\.)\S+/g;
const MARKUP = /\*+|^[ \t]*(?:#+|[->•]|\d+\.)[ \t]+/gm;
const BRACKETED = /\[([^[\]]*)\]/;
const BREAK = /(?<=[.!?…])\s+|[\n|]/;

export interface Sentence {
  text: string;
  /** In square brackets, as a caption, a placeholder or a stage direction is. */
  isAside: boolean;
}

/** The sentences of a message, without its code, JSON keys, links and Markdown. */
export function sentencesOf(text: string): Sentence[] {
  return text
    .replaceAll('’', "'")
    .replace(CODE, '…')
    .replace(LINK, '…')
    .replace(MARKUP, '')
    .split(BRACKETED)
    .flatMap((part, i) =>
      part.split(BREAK).map((each) => ({ text: each.trim(), isAside: i % 2 === 1 })),
    )
    .filter((sentence) => /\p{L}/u.test(sentence.text));
}
