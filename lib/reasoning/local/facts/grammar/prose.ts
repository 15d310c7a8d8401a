import { anyOf } from './vocabulary';

/** Holds together what counts as one word: a quotation, "Dr. Okafor". */
export const GLUE = '\u00a0';

/** A longer one is a pasted blob. The limit also bounds the work of every rule. */
const SENTENCE_CHARS = 800;

const FENCED_CODE = /```[^]*?(?:```|$)/g;
const QUOTED = /"[^"]{1,2000}"|`[^`\n]{1,200}`|(?<![^\s(])'[^'\n]{1,300}'(?![\p{L}\p{N}])/gu;
const ASIDE = /\[[^[\]\n]*\]|(?<=\s)\([^()\n]*\)/g;
/** "my daughter (Ava)" */
const NAME_ASIDE = /(?<=\b[Mm]y \p{Ll}{1,20} )\((\p{Lu}\p{Ll}+)\)/gu;
const EMOJI =
  /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f)+|(?<=\s)[:;]-?[()DP](?!\S)/gu;
const TITLE = /\b(Mr|Mrs|Ms|Dr|Prof|St|Mt)(\.?) (?=\p{Lu})/gu;
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|approx|[A-Z]|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.$/;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;

/** A quoted mail, a heading, a table, a log, or code. */
const NOT_PROSE =
  /^\s*(?:[>#|$]|\/\/)|^(?: {4}|\t)|[{}]|=>| ={1,3} |\);|^\s*\w*(?:Error|Exception)\b/;

/** What follows such words is make-believe, or someone else's text. */
const FRAME = new RegExp(
  [
    `^(?:(?:please|now|ok|okay|so|just|can you|could you|let'?s|let us),? )*${anyOf(
      `imagine pretend suppose supposing assume role-?play act_as translate proofread paraphrase
      rephrase rewrite hypothetically say(?=_(?:i|my|that|we)\\b)`,
    )}\\b`,
    `\\bin (?:my|this|the|our) ${anyOf('story novel dream game scenario screenplay campaign')},`,
    `\\b${anyOf(
      `summari[sz]e fix correct edit check review improve reply_to respond_to write wrote writes
      says said sent following example e-?mail letter text article lyrics draft`,
    )}\\b[^:]{0,60}:(?: |$)`,
  ].join('|'),
  'i',
);

const JOKE =
  /\b(?:just kidding|only joking|just joking|jk|yeah,? right|as if|in my dreams)\b|\s\/s\b/i;

function sentencesIn(line: string): string[] {
  const sentences: string[] = [];
  let isOpen = false;
  for (const part of line.split(/(?<=[.!?…]) +/)) {
    sentences.push(isOpen ? `${sentences.pop()} ${part}` : part);
    // "Plan B. The rest…" ends a sentence as often as "J. Smith" does not.
    isOpen = ABBREVIATION.test(part) && !/[a-z] [A-Z]\.$/.test(part);
  }
  return sentences.map((each) => each.trim());
}

/**
 * The sentences in which the author speaks for themselves. Unlike the sentences that sleep reads,
 * these keep links and symbols, since a value may be one.
 */
export function proseOf(text: string): string[] {
  const sentences = text
    .replace(/[‘’]|(?<=\p{L})`(?=[stm]\b)/gu, "'")
    .replace(/[“”]/g, '"')
    .replaceAll(GLUE, ' ')
    .replace(FENCED_CODE, '\n')
    .replace(QUOTED, (quoted) => quoted.replace(/\s/g, GLUE))
    .replace(TITLE, `$1$2${GLUE}`)
    .replace(NAME_ASIDE, '$1')
    .replace(ASIDE, (aside) => (JOKE.test(aside) ? aside : ''))
    .replace(EMOJI, ' ; ')
    .replaceAll('**', '')
    .split('\n')
    .filter((line) => !NOT_PROSE.test(line))
    .flatMap((line) => sentencesIn(line.replace(BULLET, '').replace(/[^\S\u00a0]+/g, ' ')))
    .filter((sentence) => sentence.length <= SENTENCE_CHARS && /\p{L}/u.test(sentence));

  const frame = sentences.findIndex((sentence) => FRAME.test(sentence));
  const own = frame < 0 ? sentences : sentences.slice(0, frame);
  const takesBack = (next = ''): boolean => next.length < 30 && JOKE.test(next);
  return own.filter((sentence, i) => !JOKE.test(sentence) && !takesBack(own[i + 1]));
}
