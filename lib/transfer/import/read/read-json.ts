import { invalidRequest } from '@/lib/core/errors';
import type { ImportOptions } from '@/lib/core/schemas/import';
import { ARCHIVE_END_MISSING, isArchiveHeader } from '../../archive';
import { mapColumns } from '../formats/columns';
import { lineageOf, type Lineage } from '../formats/lineage';
import { recordOf, type Loose } from '../formats/loose';
import { readRelations } from '../formats/mcp-memory';
import { sheetOf, type Row } from '../formats/row';
import { ownedBy, placeIn, type Entry } from './entry';
import { jsonRecords } from './json-records';
import { readRecord, type Reading } from './read-record';
import type { TextFile } from './text';

/** Each record is recognised by its own shape, so a list may be wrapped, paged or joined with another. */
export async function* readJson(
  file: TextFile,
  options: ImportOptions,
): AsyncGenerator<Entry, void, void> {
  async function* rows(): AsyncGenerator<Row> {
    for await (const { value, place } of jsonRecords(file, options)) {
      const record = recordOf(value);
      const columns = mapColumns(Object.keys(record), options);
      yield { place, columns, values: Object.values(record) };
    }
  }
  const sheet = sheetOf('json', options.dateOrder, rows);
  const reading: Reading = { file, options, sheet, graphs: new Map() };
  let archive: { last: unknown } | undefined;
  let around: { envelope?: Loose; lineage: Lineage } = { lineage: {} };
  for await (const { value, envelope, isEmptied, place: within } of jsonRecords(file, options)) {
    const place = placeIn(file, within);
    if (archive || isArchiveHeader(value)) {
      archive = { last: value };
      yield { type: 'archive', format: 'dormouse', place, value };
      continue;
    }
    if (envelope !== around.envelope) {
      around = { envelope, lineage: envelope ? lineageOf(envelope, {}, options) : {} };
    }
    yield* readRecord(reading, { value, place, outer: around.lineage, isEmptied });
  }
  if (archive && recordOf(archive.last).type !== 'end') {
    throw invalidRequest(ARCHIVE_END_MISSING);
  }
  for (const [user, graph] of reading.graphs) yield* ownedBy(user, readRelations(graph));
}
