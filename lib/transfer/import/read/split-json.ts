// Cuts JSON into its records without parsing it, so that a record's size and depth are known before
// anything is built from it, and no more than one is ever held.
import { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import { LONG_LIST_KEYS } from '../formats/shape';
import { Unreadable } from './entry';
import { tooLong, type TextFile } from './text';

const OPENS_LIST = new RegExp(`[{,]\\s*"(?:${LONG_LIST_KEYS.join('|')})"\\s*:\\s*$`, 'i');
const KEY_CHARS = 100;

interface Piece {
  text: string;
  /** An `envelope` is an outermost list or object with its records taken out. It follows them. */
  is: 'value' | 'element' | 'envelope';
}

export const CUT_OFF = 'It ends in the middle of a record, so it was cut off. Export it again.';

/** The envelopes whose numbers, from 0, are in `unsplit` keep their records, and come as values. */
export async function* splitJson(
  file: Pick<TextFile, 'name' | 'text'>,
  unsplit: ReadonlySet<number> = new Set(),
): AsyncGenerator<Piece> {
  const { recordChars, nestingDepth } = IMPORT_LIMITS;
  let [outer, element] = ['', ''];
  /** The end of `outer`. Slicing that itself would copy all of it each time. */
  let tail = '';
  let [depth, listDepth, envelopes] = [0, 0, 0];
  let [inString, isEscaped, hasList] = [false, false, false];
  for await (const chunk of file.text()) {
    let from = 0;
    const take = (to: number): void => {
      const part = chunk.slice(from, to);
      if (listDepth > 0) element += part;
      else [outer, tail] = [outer + part, (tail + part).slice(-KEY_CHARS)];
      from = to;
      if (outer.length + element.length > recordChars) throw tooLong(file, 'A record', recordChars);
    };
    for (let i = 0; i < chunk.length; i++) {
      const char = chunk[i];
      if (inString) {
        if (isEscaped) isEscaped = false;
        else if (char === '\\') isEscaped = true;
        else if (char === '"') inString = false;
      } else if (char === '"') {
        inString = true;
      } else if (char === '[' || char === '{') {
        if (++depth > nestingDepth) {
          throw new Unreadable(file, `It nests deeper than ${nestingDepth} levels.`);
        }
        if (char === '{' || listDepth > 0 || depth > 2) continue;
        take(i);
        if (depth === 2 && !OPENS_LIST.test(tail)) continue;
        take(i + 1);
        hasList = true;
        if (!unsplit.has(envelopes)) listDepth = depth;
      } else if (char === ',' || char === ']' || char === '}') {
        if (listDepth > 0 && depth === listDepth) {
          take(i);
          if (/\S/.test(element)) yield { text: element, is: 'element' };
          element = '';
          if (char === ',') from++;
          else listDepth = 0;
        }
        if (char === ',' || --depth > 0) continue;
        take(i + 1);
        yield { text: outer, is: hasList && !unsplit.has(envelopes) ? 'envelope' : 'value' };
        if (hasList) envelopes++;
        [outer, depth, hasList] = ['', 0, false];
      }
    }
    take(chunk.length);
  }
  if (depth > 0 || inString) throw new Unreadable(file, CUT_OFF);
  if (/\S/.test(outer)) yield { text: outer, is: 'value' };
}

interface Line {
  text: string;
  number: number;
  /** No line break follows it. */
  isOpen: boolean;
}

/** The lines that are not blank. */
export async function* splitLines(file: Pick<TextFile, 'name' | 'text'>): AsyncGenerator<Line> {
  let [text, number, followsReturn] = ['', 1, false];
  for await (const chunk of file.text()) {
    const parts = chunk.slice(followsReturn && chunk[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    if (chunk) followsReturn = chunk.endsWith('\r');
    for (const [i, part] of parts.entries()) {
      text += part;
      if (text.length > IMPORT_LIMITS.recordChars) {
        throw tooLong(file, `Line ${number}`, IMPORT_LIMITS.recordChars);
      }
      if (i === parts.length - 1) break;
      if (/\S/.test(text)) yield { text, number, isOpen: false };
      [text, number] = ['', number + 1];
    }
  }
  if (/\S/.test(text)) yield { text, number, isOpen: true };
}
