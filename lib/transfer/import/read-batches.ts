import { setImmediate } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { DormouseError } from '@/lib/core/errors';
import type { ImportColumn, ImportFormat, ImportOptions } from '@/lib/core/schemas/import';
import { DEFAULT_MASKING, sumMasked, type Masked } from '@/lib/core/schemas/masking';
import { maskFields } from '@/lib/core/text/mask-fields';
import { parseArchiveLine, type ArchiveRecord } from '../archive';
import { maskRecord } from '../archive/mask-record';
import { userAssigner } from './assign-users';
import { createBatcher } from './batcher';
import type { Batch } from './item';
import { prepareItem, type Bench } from './prepare-item';
import type { ArchiveLine, Entry } from './read/entry';
import { readUpload } from './read/read-upload';
import type { Upload } from './read/spool';

/** Other requests get their turn after this many entries. */
const ENTRIES_A_TURN = 50;
/** Roughly what a memory's fields take besides its text. */
const FIELD_CHARS = 300;

/** What reading has found out. It is complete once the batches have run out. */
interface Findings {
  formats: ImportFormat[];
  columns: ImportColumn[];
  masked: Masked[];
  total: number;
}

interface Reading {
  findings: Findings;
  batches: AsyncGenerator<Batch>;
}

/** Everything between an upload and the database, the same for an import and its preview. */
export function readBatches(
  ctx: Context,
  target: Required<Address>,
  upload: Upload,
  options: ImportOptions,
): Reading {
  const findings: Findings = { formats: [], columns: [], masked: [], total: 0 };
  const users = userAssigner(ctx, target, () => readUpload(upload, options));
  const noteMasked = (masked: Masked[]): void => {
    if (masked.length > 0) findings.masked = sumMasked([...findings.masked, ...masked]);
  };
  const skipping = (place: string, reason: string): [Batch, number] => [
    { type: 'skips', items: [{ place, reason }] },
    place.length,
  ];

  async function prepare(
    bench: Bench,
    entry: Exclude<Entry, { type: 'columns' }>,
  ): Promise<[Batch, number] | null> {
    const { place } = entry;
    if (entry.type === 'archive') {
      const parsed = parseLine(entry);
      if (parsed.type === 'memory') findings.total++;
      const verdict = await users.admit(parsed, place);
      if ('reason' in verdict)
        return parsed.type === 'memory' ? skipping(place, verdict.reason) : null;
      const record = maskRecord(parsed, bench.masking);
      if (parsed.type === 'memory' && record !== parsed)
        noteMasked(maskFields(parsed.state, bench.masking).masked);
      return [{ type: 'archive', items: [{ place, record }] }, JSON.stringify(record).length];
    }
    findings.total++;
    if (entry.type === 'skip') return skipping(place, entry.reason);
    const verdict = await users.assign(entry);
    if ('reason' in verdict) return skipping(place, verdict.reason);
    const prepared = prepareItem(bench, entry, verdict.user);
    if (typeof prepared === 'string') return skipping(place, prepared);
    const { item, masked } = prepared;
    noteMasked(masked);
    const chars =
      item.state.content.length + JSON.stringify(item.state.metadata).length + FIELD_CHARS;
    return [{ type: 'items', user: verdict.user, items: [item] }, chars];
  }

  async function* batches(): AsyncGenerator<Batch> {
    const [own] = await findRecallScopes(ctx, target);
    const masking = own?.agent.settings.masking ?? DEFAULT_MASKING;
    const bench: Bench = { codec: ctx.codec, masking, now: ctx.now(), seen: new Map() };
    const batcher = createBatcher();
    let entries = 0;
    for await (const entry of readUpload(upload, options)) {
      if (entry.format && !findings.formats.includes(entry.format))
        findings.formats.push(entry.format);
      if (entry.type !== 'columns') {
        const prepared = await prepare(bench, entry);
        if (prepared) yield* batcher.add(...prepared);
      } else if (findings.columns.length === 0) findings.columns = entry.columns;
      if (++entries % ENTRIES_A_TURN === 0) await setImmediate();
    }
    yield* batcher.flush();
  }
  return { findings, batches: batches() };
}

/** An archive's lines rest on each other, so one that is broken fails the whole. */
function parseLine({ value, place }: ArchiveLine): ArchiveRecord {
  try {
    return parseArchiveLine(value);
  } catch (error) {
    if (!(error instanceof DormouseError)) throw error;
    throw new DormouseError(error.code, `${place}: ${error.message}`);
  }
}
