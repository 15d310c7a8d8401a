import type { Masking } from '@/lib/core/schemas/masking';
import { maskText } from '@/lib/core/text/mask';
import type { CommandOf } from './command';
import { quoted, Refusal } from './refusal';
import { numbered } from './show-file';

const SNIPPET_LINES_AROUND = 2;
const MATCHES_NAMED = 50;

/** A password, or a key of no known format, is masked only after a label such as these. */
const LABELS = ['password: ', 'api key: '];
const WORD = /[^\s"'`,;]{4,200}/g;
const LONGEST_GUESSED_CHARS = 10_000;

interface Replaced {
  content: string;
  /** Where the change begins, from 1. */
  line: number;
}

/** Claude remembers what it wrote, and the file holds that with its secrets masked. */
function asStored(content: string, text: string, masking: Masking): string {
  if (content.includes(text)) return text;
  const masked = maskText(text, masking).text;
  if (content.includes(masked) || masked.length > LONGEST_GUESSED_CHARS) return masked;
  // The label that gave a secret away may lie outside the quoted text.
  const masks = new Set(content.match(/\[masked [^\]]{1,20}\]/g));
  const guessed = masked.replace(WORD, (word) => {
    const guesses = LABELS.map((label) => maskText(label + word, masking).text.slice(label.length));
    return guesses.find((guess) => masks.has(guess.slice(0, guess.indexOf(']') + 1))) ?? word;
  });
  return content.includes(guessed) ? guessed : masked;
}

/** The line on which each occurrence begins. */
function findLines(content: string, text: string): number[] {
  const lines: number[] = [];
  let [line, counted] = [1, 0];
  for (let at = content.indexOf(text); at !== -1 && lines.length < MATCHES_NAMED;) {
    for (; counted < at; counted++) if (content[counted] === '\n') line++;
    lines.push(line);
    at = at === content.length ? -1 : content.indexOf(text, at + Math.max(1, text.length));
  }
  return lines;
}

export function replaceText(
  content: string,
  { path, old_str, new_str }: CommandOf<'str_replace'>,
  masking: Masking,
): Replaced {
  const old = asStored(content, old_str, masking);
  const [line, ...others] = findLines(content, old);
  if (line === undefined) {
    throw new Refusal(
      `No replacement was performed, old_str \`${quoted(old)}\` did not appear verbatim in ${path}.`,
    );
  }
  if (others.length > 0) {
    const lines = [...new Set([line, ...others])].join(', ');
    const more = others.length + 1 === MATCHES_NAMED ? ', …' : '';
    throw new Refusal(
      `No replacement was performed. Multiple occurrences of old_str \`${quoted(old)}\` in lines: ${lines}${more}. Please ensure it is unique`,
    );
  }
  const at = content.indexOf(old);
  return { content: content.slice(0, at) + (new_str ?? '') + content.slice(at + old.length), line };
}

export function showSnippet({ content, line }: Replaced): string {
  const first = Math.max(1, line - SNIPPET_LINES_AROUND);
  const lines = content.split('\n').slice(first - 1, line + SNIPPET_LINES_AROUND);
  return [
    'The memory file has been edited. Here is the snippet showing the change (with line numbers):',
    ...lines.map((text, i) => numbered(quoted(text), first + i)),
  ].join('\n');
}

export function insertText(
  content: string,
  { insert_line: after, insert_text: text }: CommandOf<'insert'>,
): string {
  const lines = content.split('\n');
  if (after < 0 || after > lines.length) {
    throw new Refusal(
      `Error: Invalid \`insert_line\` parameter: ${after}. It should be within the range of lines of the file: [0, ${lines.length}]`,
    );
  }
  return lines.toSpliced(after, 0, text.endsWith('\n') ? text.slice(0, -1) : text).join('\n');
}
