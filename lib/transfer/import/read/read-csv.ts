import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { invalidRequest } from '@/lib/core/errors';
import { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import type { ImportOptions } from '@/lib/core/schemas/import';
import {
  findMissingOption,
  hasField,
  isOurExport,
  mapColumns,
  type Column,
} from '../formats/columns';
import { cellOf, readRow, sheetOf, type Row } from '../formats/row';
import { csvOptions, swallowsRows, type Header } from './csv-header';
import { placeIn, skip, Unreadable, type Entry } from './entry';
import { tooLong, type TextFile } from './text';

/** An export puts an apostrophe before a cell that a spreadsheet would run as a formula. */
const DEFUSED = /^'(?=[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt):?$/i;
const FENCE = /^```\w*$/;

export async function* readCsv(
  file: TextFile,
  header: Header,
  options: ImportOptions,
): AsyncGenerator<Entry, void, void> {
  const { names } = header;
  if (names.length > IMPORT_LIMITS.columns) {
    throw new Unreadable(file, `It has more than ${IMPORT_LIMITS.columns} columns.`, 'too_large');
  }
  const missing = findMissingOption(names, options);
  if (missing) {
    throw invalidRequest(`${missing}: ${file.name || 'the file'} has no such column.`);
  }
  const columns = mapColumns(names, options);
  const rest = hasField(columns, 'content') ? 'metadata' : 'content';
  yield {
    type: 'columns',
    format: 'csv',
    columns: columns
      .filter((_, i) => /\S/.test(names[i]!))
      .map(({ name, field }) => ({ name, readAs: field === 'other' ? rest : field })),
  };
  const rows = (): AsyncGenerator<Row> => readRows(file, header, columns);
  const sheet = sheetOf('csv', options.dateOrder, rows);
  const userIndex = columns.findIndex(({ field }) => field === 'user');
  for await (const row of rows()) {
    if (isTotals(row)) {
      yield skip('csv', row.place, 'It is a row of totals.');
      continue;
    }
    // Either way its cells may have slipped, and its text would go to the wrong user.
    if (row.values.slice(names.length).join('').trim()) {
      yield skip('csv', row.place, 'It has more cells than the header. Put its text in quotes.');
    } else if (row.values.length <= userIndex) {
      yield skip('csv', row.place, 'It ends before the user column.');
    } else yield await readRow(sheet, row);
  }
}

/** A label such as "Total" with nothing but figures beside it, and no user. */
function isTotals(row: Row): boolean {
  const [label = '', ...figures] = row.values.filter(Boolean).map(String);
  return (
    TOTAL.test(label) &&
    row.columns.length > 1 &&
    !figures.some((cell) => /\p{L}/u.test(cell)) &&
    cellOf(row, 'user') === undefined &&
    !isOurExport(row.columns)
  );
}

/** Numbered as a spreadsheet shows them, without the empty ones and any repeat of the header. */
async function* readRows(file: TextFile, header: Header, columns: Column[]): AsyncGenerator<Row> {
  const parser = parse({
    ...csvOptions(header.delimiter),
    raw: true,
    max_record_size: IMPORT_LIMITS.recordChars,
  });
  // A failure on either side reaches the loop below through the parser.
  pipeline(Readable.from(file.text(), { highWaterMark: 1 }), parser, () => {});
  // Our own export is exact. In any other sheet, spaces and line ends are as they happened to be typed.
  const isOurs = isOurExport(columns);
  const tidy = (cell: string): string => (isOurs ? cell : cell.replace(/\r\n?/g, '\n').trim());
  let number = 0;
  try {
    for await (const { record: cells, raw } of parser as AsyncIterable<{
      record: string[];
      raw: string;
    }>) {
      number++;
      if (swallowsRows(cells, raw, header.delimiter)) {
        throw new Unreadable(
          file,
          `Row ${number} opens a quotation that runs into a later row. Close it, and double any quote inside it.`,
        );
      }
      if (number <= header.rows || !cells.some((cell) => /\S/.test(cell))) continue;
      if (header.rows > 0 && cells.every((cell, i) => cell === header.names[i])) continue;
      if (cells.length === 1 && FENCE.test(cells[0]!)) continue;
      const values = cells.map((cell) => tidy(cell.replace(DEFUSED, '')));
      yield { place: placeIn(file, `row ${number}`), columns, values };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = `Row ${Number(error.records) + 1}`;
    throw error.code === 'CSV_MAX_RECORD_SIZE'
      ? tooLong(file, row, IMPORT_LIMITS.recordChars)
      : new Unreadable(
          file,
          `${row} opens a quotation that never closes. The file may be cut off.`,
        );
  }
}
