// One row of a sheet, or one JSON record of no known export, as exactly one memory.
import { invalidRequest } from '@/lib/core/errors';
import type { DateOrder, ImportFormat } from '@/lib/core/schemas/import';
import { FIELDS_OF_KIND, kindSchema, type Kind } from '@/lib/core/schemas/memory';
import { skip, type Entry } from '../read/entry';
import { flagOf, itemsOf, objectOf, roleOf, shareOf, wordOf } from './cells';
import { hasField, isOurExport, type Column, type Field } from './columns';
import { isBlank, textOf, textOfParts } from './loose';
import { AMBIGUOUS, orderShownBy, readTime } from './times';

const TIMES = ['at', 'expiresAt', 'validFrom', 'validTo'] as const;
const COMMON = ['tags', 'ref', 'pinned', 'importance', 'at', 'expiresAt'];
/** They say where a row is kept, and nothing of what it is about. */
const FILING = ['ref', 'pinned', 'importance', 'expiresAt'];

const trimmed = (value: unknown): string | undefined => textOf(value)?.trim();
const lines = (value: unknown): string[] | undefined => itemsOf(value, /\n/);
const READERS: Partial<Record<Field, (value: unknown) => unknown>> = {
  tags: (value) => itemsOf(value, /[,;|\n]/),
  pinned: flagOf,
  importance: shareOf,
  confidence: shareOf,
  role: roleOf,
  conditions: lines,
  exceptions: lines,
  steps: lines,
};

export interface Row {
  place: string;
  columns: readonly Column[];
  values: readonly unknown[];
}

export interface Sheet {
  format: ImportFormat;
  /** The order of day and month that the caller named. */
  given: DateOrder | undefined;
  /** The order that the file's dates show, if they agree. */
  dateOrder(): Promise<DateOrder | undefined>;
}

export function cellOf({ columns, values }: Omit<Row, 'place'>, field: Field): unknown {
  const value = values[columns.findIndex((column) => column.field === field)];
  return isBlank(value) ? undefined : value;
}

/** Looks through all the rows once, and only when a date makes it necessary. */
export function sheetOf(
  format: ImportFormat,
  given: DateOrder | undefined,
  rows: () => AsyncIterable<Row>,
): Sheet {
  async function survey(): Promise<DateOrder | undefined> {
    const shown = new Set<DateOrder | undefined>();
    for await (const row of rows()) {
      for (const field of TIMES) shown.add(orderShownBy(cellOf(row, field)));
    }
    shown.delete(undefined);
    return shown.size === 1 ? [...shown][0] : undefined;
  }
  let order: Promise<DateOrder | undefined> | undefined;
  return { format, given, dateOrder: () => (order ??= survey()) };
}

function kindOf(row: Row): Kind {
  const has = (...fields: Field[]): boolean => fields.some((f) => cellOf(row, f) !== undefined);
  const named = kindSchema.safeParse(wordOf(cellOf(row, 'kind'))).data;
  if (named) return named;
  if (roleOf(cellOf(row, 'role')) || has('speaker')) return 'episode';
  if (has('steps')) return 'procedure';
  return has('title', 'path') ? 'note' : 'fact';
}

async function timeIn(sheet: Sheet, row: Row, value: unknown): Promise<string | null> {
  const first = readTime(value, sheet.given);
  const time = first === AMBIGUOUS ? readTime(value, await sheet.dateOrder()) : first;
  if (time !== AMBIGUOUS) return time;
  throw invalidRequest(
    `dateOrder: ${JSON.stringify(value)} in ${row.place} can be read day first or month first. Set it to dmy or mdy.`,
  );
}

function wholeOf({ columns, values }: Row, fields: Record<string, unknown>): string {
  return columns
    .flatMap(({ name, field }, i) =>
      field === 'user' ||
      (FILING.includes(field) && fields[field] !== undefined) ||
      isBlank(values[i])
        ? []
        : `${name}: ${trimmed(values[i])}`,
    )
    .join('\n');
}

/** A value that does not fit the field that its column is named after is kept like any other column's. */
export async function readRow(sheet: Sheet, row: Row): Promise<Entry> {
  const { format } = sheet;
  const { place, columns, values } = row;
  const status = wordOf(cellOf(row, 'status'));
  if (status === 'trashed' || status === 'superseded')
    return skip(format, place, `Its status is ${status}.`);
  const kind = kindOf(row);
  const fitting = [
    ...COMMON,
    ...FIELDS_OF_KIND[kind],
    ...(kind === 'episode' ? ['conversation'] : []),
  ];
  const isOurs = isOurExport(columns);
  const fields: Record<string, unknown> = {};
  const others: [string, unknown][] = [];
  for (const [i, { name, field }] of columns.entries()) {
    const value = values[i];
    if (isBlank(value) || field === 'ignored' || field === 'content' || field === 'user') continue;
    if ((field === 'kind' && wordOf(value) === kind) || (field === 'metadata' && objectOf(value)))
      continue;
    if (isOurs && (field === 'id' || field === 'status')) continue;
    if (field !== 'other' && fitting.includes(field)) {
      const isTime = TIMES.some((each) => each === field);
      const read = isTime ? await timeIn(sheet, row, value) : (READERS[field] ?? trimmed)(value);
      if (read === null)
        return skip(format, place, `${field}: it is not a date, such as 2025-03-14.`);
      fields[field] = read;
      if (read !== undefined) continue;
    }
    others.push([name, typeof value === 'string' ? value.trim() : value]);
  }
  const hasText = hasField(columns, 'content');
  const content = hasText ? textOfParts(cellOf(row, 'content')) : wholeOf(row, fields);
  if (!content) return skip(format, place, 'It has no text.');
  const metadata = {
    ...(hasText && Object.fromEntries(others)),
    ...objectOf(cellOf(row, 'metadata')),
  };
  const ref = trimmed(fields.ref);
  return {
    type: 'memory',
    format,
    place,
    user: trimmed(cellOf(row, 'user')),
    kind,
    fields: { ...fields, content, metadata },
    identity: ref === undefined ? undefined : ['ref', trimmed(fields.conversation) ?? '', ref],
    copyOf: isOurs ? trimmed(cellOf(row, 'id')) : undefined,
    isChat: format === 'json' && fields.role !== undefined,
  };
}
