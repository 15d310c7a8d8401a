import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FORMAT, FORMAT_VERSION, headerSchema, markSchema, type Header, type Mark } from './format';
import { CUT_SHORT, NOT_A_BACKUP, readLines, refusal } from './read-lines';

const ROW_OPENS_WITH = '['.charCodeAt(0);

/** `rows` are JSON arrays, not yet parsed, and belong to the table that was named last. */
type Part =
  { header: Header } | Exclude<Mark, { sha256: string }> | { rows: Buffer[]; bytesRead: number };

const anyVersionSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function parseHeader(path: string, line: Buffer): Header {
  const json = parseJson(line);
  const version = anyVersionSchema.safeParse(json).data?.version;
  if (version === undefined) throw refusal(path, NOT_A_BACKUP);
  if (version > FORMAT_VERSION) {
    throw refusal(
      path,
      `is from a newer Dormouse (format ${version}). Upgrade this one to read it`,
    );
  }
  const header = headerSchema.safeParse(json).data;
  if (!header) throw refusal(path, 'is damaged (its header is incomplete)');
  return header;
}

/** Reads no further, so the rest of the file may yet be damaged. */
export async function readHeader(path: string): Promise<Header> {
  for await (const { lines } of readLines(path)) {
    if (lines[0]) return parseHeader(path, lines[0]);
  }
  throw refusal(path, NOT_A_BACKUP);
}

/** The checksum comes last: nothing that this gives can be relied on until it has ended. */
export async function* readParts(path: string): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let place: 'start' | 'jobs' | 'table' | 'end' = 'start';
  for await (const { lines, bytesRead } of readLines(path)) {
    let rows: Buffer[] = [];
    for (const line of lines) {
      if (place === 'start') {
        yield { header: parseHeader(path, line) };
        place = 'jobs';
      } else if (place === 'table' && line[0] === ROW_OPENS_WITH) {
        rows.push(line);
      } else {
        if (rows.length > 0) yield { rows, bytesRead };
        rows = [];
        const mark = markSchema.safeParse(parseJson(line)).data;
        if (!mark || place === 'end') throw refusal(path, 'is damaged (a line makes no sense)');
        if ('sha256' in mark) {
          if (mark.sha256 !== hash.copy().digest('hex')) {
            throw refusal(path, 'is damaged (its checksum does not match)');
          }
          place = 'end';
        } else {
          if ('table' in mark) place = 'table';
          yield mark;
        }
      }
      hash.update(line);
    }
    if (rows.length > 0) yield { rows, bytesRead };
  }
  if (place !== 'end') throw refusal(path, place === 'start' ? NOT_A_BACKUP : CUT_SHORT);
}
