const FENCED = /```[^]*?(?:```|$)/g;
const BREAK =
  /\n+|(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|cf|Dr|Mrs?|Ms|Fig|No)\.) +(?!\p{Ll})|(?<=[。！？])/u;
const WHOLE = /^(?!\|).{20,}[.!?。！？]["”)]?$/;

/** A passage's sentences, list items and rows, as they are written, without its blocks of code. */
export function statementsOf(text: string): string[] {
  return text
    .replace(FENCED, '\n')
    .split(BREAK)
    .map((each) => each.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '').trim())
    .filter((each) => /\p{L}/u.test(each));
}

/** Those of its statements that are whole sentences. */
export function sentencesIn(text: string): string[] {
  return statementsOf(text).filter((each) => WHOLE.test(each));
}
