import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { chunksOf } from '@/lib/core/chunks';
import type { Page } from '@/lib/core/schemas/common';
import type { BulkChange, BulkResult } from '@/lib/core/schemas/curation';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { path, request, type Nullable } from './client';
import { undoGroup } from './use-curation';

/** Few enough that progress moves, and that stopping takes effect, about every second. */
const IDS_PER_CALL = 100;

interface Watched {
  /** Stops it between two calls. */
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

export interface BulkJob extends Omit<BulkChange, 'ids'>, Watched {
  /** Ids, or a filter for all that match it when the job starts. */
  target: string[] | Nullable<MemoryFilter>;
}

export interface BulkOutcome {
  groups: string[];
  changed: number;
  skipped: number;
  /** What cut it short. What was done until then stays done, and can be undone. */
  error?: Error;
}

async function findIds(agent: string, filter: Nullable<MemoryFilter>): Promise<string[]> {
  const ids: string[] = [];
  let cursor: string | null = null;
  do {
    const query = { ...filter, cursor };
    const page: Page<string> = await request('GET', path`/agents/${agent}/memory-ids`, { query });
    ids.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return ids;
}

async function runBulk(agent: string, job: BulkJob): Promise<BulkOutcome> {
  const { action, tag, target, signal, onProgress } = job;
  const all = Array.isArray(target) ? target : await findIds(agent, target);
  const outcome: BulkOutcome = { groups: [], changed: 0, skipped: 0 };
  try {
    for (const ids of chunksOf(all, IDS_PER_CALL)) {
      if (signal.aborted) break;
      onProgress(outcome.changed + outcome.skipped, all.length);
      const body = { action, tag, ids };
      const done: BulkResult = await request('POST', path`/agents/${agent}/bulk-changes`, { body });
      if (done.group) outcome.groups.push(done.group);
      outcome.changed += done.changed;
      outcome.skipped += done.skipped;
    }
  } catch (error) {
    return { ...outcome, error: error as Error };
  }
  return outcome;
}

export function useBulk(agent: string): UseMutationResult<BulkOutcome, Error, BulkJob> {
  return useMutation({ mutationFn: (job) => runBulk(agent, job) });
}

/** Gives the number of memories that it put back. */
export function useBulkUndo(): UseMutationResult<number, Error, BulkOutcome & Watched> {
  return useMutation({
    async mutationFn({ groups, changed, signal, onProgress }) {
      let [undone, seen] = [0, 0];
      for (const group of groups.toReversed()) {
        if (signal.aborted) break;
        onProgress(Math.min(seen, changed), changed);
        const reply = await undoGroup(group);
        undone += reply.undone;
        seen += reply.undone + reply.skipped;
      }
      return undone;
    },
  });
}
