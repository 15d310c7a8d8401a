import { chunksOf } from '@/lib/core/chunks';
import { quote, type Column } from '../catalog';
import type { Snapshot } from './snapshot';
import { isRestless } from './tables';

// Each statement holds up the embedded database, and each slice is in memory.
const WINDOW_BLOCKS = 32;
const SLICE_ROWS = 250;
const SLICE_BYTES = 128 * 1024;

interface Slice {
  /** One line a row. */
  text: string;
  /** A sum of row hashes, so that neither their order nor the slicing matters. */
  digest: bigint;
  blocksDone: number;
}

type Table = Snapshot['tables'][number];

/** A table's rows in the order of their slots. Sizes are read first, since one row may be huge. */
export async function* readTable(snapshot: Snapshot, table: Table): AsyncGenerator<Slice> {
  const { db } = snapshot;
  const [sizesQuery, sliceQuery] = [sizesSql(snapshot, table), sliceSql(snapshot, table)];
  for (let block = 0; block < table.blocks; block += WINDOW_BLOCKS) {
    const blocksDone = Math.min(block + WINDOW_BLOCKS, table.blocks);
    const [{ sizes }] = await db.$queryRawUnsafe<[{ sizes: [string, number][] | null }]>(
      sizesQuery,
      `(${block},0)`,
      `(${blocksDone},0)`,
    );
    for (const slots of chunksOf(sizes ?? [], SLICE_ROWS, SLICE_BYTES, ([, bytes]) => bytes)) {
      const [{ text, digest }] = await db.$queryRawUnsafe<[{ text: string; digest: string }]>(
        sliceQuery,
        slots[0]![0],
        slots.at(-1)![0],
      );
      yield { text, digest: BigInt(digest), blocksDone };
    }
  }
}

/** No row has the slot 0 of a block, so windows that meet there do not overlap. */
const IN_RANGE = 'BETWEEN $1::text::tid AND $2::text::tid';

function liveRows({ copyOnWrite }: Snapshot, table: Table): string {
  return `${quote(table.name)} WHERE ctid ${IN_RANGE} AND ${copyOnWrite?.isOld ?? 'true'}`;
}

/** Neither function fetches a long value. Numbers, as in a vector, grow when they are written out. */
function sizeOf({ name, type }: Column): string {
  const isText = type === 'text' || type === 'bytea';
  return `coalesce(${isText ? 'octet_length' : '4 * pg_column_size'}(${quote(name)}), 0)`;
}

function sizesSql(snapshot: Snapshot, table: Table): string {
  const saved = snapshot.copyOnWrite?.savedRowsOf(table.name);
  return `
    SELECT json_agg(json_build_array(slot, bytes) ORDER BY slot) AS sizes FROM (
      SELECT ctid, ${table.columns.map(sizeOf).join(' + ')} FROM ${liveRows(snapshot, table)}
      ${saved ? `UNION ALL SELECT slot, octet_length(text) FROM ${saved} WHERE slot ${IN_RANGE}` : ''}
    ) found(slot, bytes)`;
}

/** Each value in PostgreSQL's text form, which every version reads. */
function asLine(columns: Column[]): string {
  const values = columns.map(({ name }) => `${quote(name)}::text`);
  return `array_to_json(ARRAY[${values.join()}]::text[])::text`;
}

// OFFSET 0 keeps the planner from working an expression out again for each of its uses.
function sliceSql(snapshot: Snapshot, table: Table): string {
  const { name, columns } = table;
  const saved = snapshot.copyOnWrite?.savedRowsOf(name);
  const savedRows = `
    UNION ALL SELECT ${columns.map((column) => `(old).${quote(column.name)}`).join()}
    FROM (SELECT text::${quote(name)} AS old FROM ${saved} WHERE slot ${IN_RANGE} OFFSET 0) parsed`;
  const steady = columns.filter((column) => !isRestless(name, column.name));
  const hashed = steady.length === columns.length ? 'line' : 'steady';
  return `
    SELECT string_agg(line || E'\\n', '') AS text,
      ${steady.length > 0 ? `sum(hashtextextended(${hashed}, 0))` : '0'}::text AS digest
    FROM (
      SELECT ${asLine(columns)} AS line, ${hashed === 'line' ? "''" : asLine(steady)} AS steady
      FROM (
        SELECT ${columns.map((column) => quote(column.name)).join()} FROM ${liveRows(snapshot, table)}
        ${saved ? savedRows : ''}
      ) found OFFSET 0
    ) lines`;
}
