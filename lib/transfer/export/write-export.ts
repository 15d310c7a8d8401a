import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Download } from '@/lib/core/download';
import type { ExportFormat } from '@/lib/core/schemas/export';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  type ArchiveRecord,
  type RecordOf,
} from '../archive/records';
import { openAnonymiser, pseudonymOf, type Anonymiser } from './anonymise/anonymiser';
import { readMemories } from './read-memories';
import { readPack } from './read-pack';
import { agentRecord, readScope } from './read-scope';
import { readProposals, readRecalls, readRuns } from './read-traces';
import type { Snapshot } from './snapshot';
import { CSV_HEAD, csvLineOf } from './write-csv';

const PIECE_CHARS = 64 * 1024;
const FILENAME_CHARS = 60;

/** An export that the caller has been allowed. */
interface Order {
  /** Null for one user at every agent. */
  agent: string | null;
  user: string | null;
  format: ExportFormat;
  anonymise: boolean;
  snapshots: Snapshot[];
  /** The scopes whose people an anonymised export knows by name. */
  acquainted: readonly Scope[];
}

export function writeExport(ctx: Context, order: Order): Download {
  const isCsv = order.format === 'csv';
  async function* lines(): AsyncGenerator<string> {
    const anonymise: Anonymiser = order.anonymise
      ? await openAnonymiser(ctx, order.acquainted, order.user)
      : (record) => record;
    yield* isCsv ? csvLines(order, anonymise) : archiveLines(ctx, order, anonymise);
  }
  return {
    filename: filenameOf(ctx, order),
    contentType: `${isCsv ? 'text/csv' : 'application/x-ndjson'}; charset=utf-8`,
    content: inPieces(lines()),
  };
}

function filenameOf(ctx: Context, { agent, user, format, anonymise }: Order): string {
  const whose = user && anonymise ? pseudonymOf(ctx, 'person', user) : user;
  const parts = [agent, whose, format === 'pack' && 'pack', anonymise && 'anonymised']
    .flatMap((part) => part || [])
    .map((part) => [...part.replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, FILENAME_CHARS).join(''));
  const day = ctx.now().toISOString().slice(0, 10);
  return `dormouse-${parts.join('-')}-${day}.${format === 'csv' ? 'csv' : 'jsonl'}`;
}

async function* inPieces(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let piece = '';
  for await (const line of lines) {
    piece += line;
    if (piece.length < PIECE_CHARS) continue;
    yield piece;
    piece = '';
  }
  if (piece) yield piece;
}

/** Only what holds today: a spreadsheet that is imported again must not bring back the rest. */
async function* csvLines({ snapshots }: Order, anonymise: Anonymiser): AsyncGenerator<string> {
  yield CSV_HEAD;
  for (const snapshot of snapshots) {
    for await (const memories of readMemories(snapshot)) {
      yield* memories
        .filter(({ state }) => state.status === 'active' || state.status === 'archived')
        .map((memory) => csvLineOf(anonymise(memory), snapshot.scope.agent.settings));
    }
  }
}

async function* archiveLines(
  ctx: Context,
  order: Order,
  anonymise: Anonymiser,
): AsyncGenerator<string> {
  const lineOf = (record: ArchiveRecord): string => `${JSON.stringify(anonymise(record))}\n`;
  const counts: Record<string, number> = {};
  yield lineOf(headerOf(ctx, order));
  for await (const record of readRecords(ctx, order)) {
    // A tombstone's hash is of the real words, and would tie the pseudonyms to them.
    if (order.anonymise && record.type === 'tombstone') continue;
    counts[record.type] = (counts[record.type] ?? 0) + 1;
    yield lineOf(record);
  }
  yield lineOf({ type: 'end', counts });
}

function headerOf(ctx: Context, order: Order): RecordOf<'header'> {
  const { agent, user, format, snapshots } = order;
  return {
    type: 'header',
    format: ARCHIVE_FORMAT,
    version: ARCHIVE_VERSION,
    contents: format === 'pack' ? 'pack' : user === null ? 'agent' : 'user',
    agent,
    user,
    users: user === null ? snapshots.filter(({ scope }) => scope.user !== null).length : 1,
    anonymised: order.anonymise,
    exportedAt: ctx.now().toISOString(),
  };
}

async function* readRecords(ctx: Context, order: Order): AsyncGenerator<ArchiveRecord> {
  const { agent, user, format, snapshots } = order;
  for (const snapshot of snapshots) {
    if (format === 'pack') {
      yield* readPack(snapshot);
      continue;
    }
    if (snapshot.scope.user === null) yield agentRecord(snapshot.scope.agent);
    yield* readScope(snapshot);
    if (user !== null) yield* readProposals(snapshot);
  }
  if (user === null) return;
  yield* readRecalls(ctx, agent, user);
  yield* readRuns(ctx, agent, user);
}
