import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { ensureScope } from '@/lib/agents/open-scope';
import { chunksOf } from '@/lib/core/chunks';
import { maskRecord } from '../mask-record';
import type { ArchiveRecord } from '../records';
import { resumeWork } from './resume-work';
import { isScoped, storeInScope, type Scoped } from './store-in-scope';
import { storeAgent } from './store-profiles';
import type { Destination, Verdict } from './target';

/** One transaction's worth. */
const SLICE_RECORDS = 40;
const SLICE_CHARS = 150_000;

interface StoredRecords {
  /** Memories. What else a record brings is not counted. */
  imported: number;
  skipped: { index: number; reason: string }[];
}

/** Takes an archive's records in the order of the file, a batch at a time. A batch may come twice. */
export async function storeArchiveRecords(
  ctx: Context,
  { agent, user, group }: Destination,
  records: ArchiveRecord[],
): Promise<StoredRecords> {
  const to = { ...permitAddress(ctx.caller, 'writer', { agent, user }), group };
  const verdicts: Verdict[] = [];
  for (const run of runsOf(records)) {
    for (const slice of chunksOf(
      run,
      SLICE_RECORDS,
      SLICE_CHARS,
      (r) => JSON.stringify(r).length,
    )) {
      verdicts.push(...(await storeSlice(ctx, to, slice)));
    }
  }
  return {
    imported: verdicts.filter((verdict) => verdict === 'imported').length,
    skipped: verdicts.flatMap((verdict, index) =>
      verdict && verdict !== 'imported' ? { index, reason: verdict.skipped } : [],
    ),
  };
}

/** Consecutive records of one type and owner. One that lies in no scope stands alone. */
function runsOf(records: readonly ArchiveRecord[]): ArchiveRecord[][] {
  const runs: ArchiveRecord[][] = [];
  let last: string | null = null;
  for (const record of records) {
    const key = isScoped(record) ? JSON.stringify([record.type, record.agent, record.user]) : null;
    if (key !== null && key === last) runs.at(-1)?.push(record);
    else runs.push([record]);
    last = key;
  }
  return runs;
}

async function storeSlice(
  ctx: Context,
  to: Destination,
  records: ArchiveRecord[],
): Promise<Verdict[]> {
  const [first] = records as [ArchiveRecord];
  if (isScoped(first)) return storeInScope(ctx, to, records as Scoped[]);
  if (first.type === 'agent' && to.user === null) {
    const { agent } = await ensureScope(ctx, to);
    const masked = maskRecord(first, agent.settings.masking);
    return [await storeAgent(ctx, to.agent, masked)];
  }
  if (first.type === 'end') await resumeWork(ctx, to.agent);
  return [null];
}
