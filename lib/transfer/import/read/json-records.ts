import { Readable } from 'node:stream';
import { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import type { ImportOptions } from '@/lib/core/schemas/import';
import { isRecord, nestsDeeperThan, parseLoosely } from '../formats/loose';
import { hasOwnText, standsAlone } from '../formats/shape';
import { Unreadable } from './entry';
import { CUT_OFF, splitJson, splitLines } from './split-json';
import { wholeText, type TextFile } from './text';

type Json = Pick<TextFile, 'name' | 'text'>;

interface JsonRecord {
  /** Undefined for a line that is not JSON. */
  value: unknown;
  place: string;
  /** The object whose list it is in, which may say whose it is. */
  envelope?: Record<string, unknown>;
  /** It is that object, without the records that came before it. */
  isEmptied?: boolean;
}

export function isJson({ name, head }: TextFile): boolean {
  return (
    /^\s*(\[\s*(\{\s*["}]|"|\]\s*$)|\{\s*"|"\{\s*(\\[nrt]\s*)*\\")/.test(head) ||
    /\.(json|jsonl|ndjson|af)$/i.test(name)
  );
}

/** The records of a list, of an object that wraps a list, or of JSON Lines. */
export async function* jsonRecords(
  file: TextFile,
  options: ImportOptions,
): AsyncGenerator<JsonRecord, void, void> {
  if (isLines(file)) return yield* readLines(file);
  if (!/^\s*"/.test(file.head)) return yield* readValues(file, options, /^\s*\{/.test(file.head));
  // Letta has written files whose JSON is one string of JSON.
  const inner = parseLoosely(await wholeText(file, IMPORT_LIMITS.recordChars));
  if (typeof inner !== 'string') throw new Unreadable(file, `It is not valid JSON, or is cut off.`);
  yield* readValues(fromText(file, inner), options, true);
}

function isLines({ name, head }: TextFile): boolean {
  const [first = '', ...others] = head.trimStart().split(/[\r\n]+/, 3);
  const isWhole = (line = ''): boolean => /^\{.*\}\s*$/s.test(line);
  if (isWhole(first)) return others.some((line) => /\S/.test(line));
  const isNamed = /\.(jsonl|ndjson)$/i.test(name);
  return isNamed && !/^(\[|\{\s*$)/.test(first);
}

function fromText({ name }: Json, text: string): Json {
  return { name, text: () => Readable.from([text]) };
}

interface Envelopes {
  /** Those whose lists hold records, in order. */
  split: unknown[];
  /** The numbers of those that are one memory, whose lists are its details. */
  unsplit: Set<number>;
}

/** An envelope can have its user or its text after its lists, so it is read first. */
async function findEnvelopes(file: Json, options: ImportOptions): Promise<Envelopes> {
  const found: Envelopes = { split: [], unsplit: new Set() };
  let hasRecords = false;
  for await (const { text, is } of splitJson(file)) {
    if (is === 'element') hasRecords ||= standsAlone(parseLoosely(text), options);
    if (is !== 'envelope') continue;
    const envelope = parseLoosely(text);
    if (!hasRecords && isRecord(envelope) && hasOwnText(envelope, options)) {
      found.unsplit.add(found.split.length + found.unsplit.size);
    } else found.split.push(envelope);
    hasRecords = false;
  }
  return found;
}

async function* readValues(
  file: Json,
  options: ImportOptions,
  mayWrap: boolean,
): AsyncGenerator<JsonRecord, void, void> {
  const envelopes = mayWrap ? await findEnvelopes(file, options) : undefined;
  let [count, closed] = [0, 0];
  for await (const { text, is } of splitJson(file, envelopes?.unsplit)) {
    const value = parseLoosely(text);
    if (value === undefined) {
      const where = is === 'element' ? `Record ${count + 1}` : 'It';
      throw new Unreadable(
        file,
        `${where} is not valid JSON, which allows no comments, trailing commas or NaN.`,
      );
    }
    if (is === 'envelope') {
      closed++;
      if (isRecord(value)) yield { value, place: 'outer record', isEmptied: true };
      continue;
    }
    const envelope = is === 'element' ? envelopes?.split[closed] : undefined;
    yield { value, place: `record ${++count}`, ...(isRecord(envelope) && { envelope }) };
  }
}

async function* readLines(file: Json): AsyncGenerator<JsonRecord, void, void> {
  for await (const { text, number, isOpen } of splitLines(file)) {
    const value = parseLoosely(text);
    if (value === undefined && isOpen && /^\s*\{/.test(text) && !/\}\s*$/.test(text)) {
      throw new Unreadable(file, CUT_OFF);
    }
    if (nestsDeeperThan(IMPORT_LIMITS.nestingDepth, value)) {
      throw new Unreadable(
        file,
        `Line ${number} nests deeper than ${IMPORT_LIMITS.nestingDepth} levels.`,
      );
    }
    yield { value, place: `line ${number}` };
  }
}
