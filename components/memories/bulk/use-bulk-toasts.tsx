import { toast } from 'sonner';
import { useBulk, useBulkUndo, type BulkJob, type BulkOutcome } from '@/components/api/use-bulk';
import { countOf, formatCount } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import type { BulkAction } from '@/lib/core/schemas/curation';

/** Work on many memories earns a longer look than the usual undo gives. */
const UNDO_MS = 30_000;

const VERBS: Record<BulkAction, [doing: string, done: string]> = {
  tag: ['Tagging', 'Tagged'],
  untag: ['Untagging', 'Untagged'],
  pin: ['Pinning', 'Pinned'],
  unpin: ['Unpinning', 'Unpinned'],
  delete: ['Deleting', 'Deleted'],
  restore: ['Restoring', 'Restored'],
};

type Watching = Pick<BulkJob, 'signal' | 'onProgress'>;

/** Shows the work's progress in a toast, which outlasts the page, with a button that stops it. */
async function watch<Result>(
  doing: string,
  work: (watching: Watching) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController();
  const options = {
    duration: Infinity,
    classNames: { content: 'flex-1' },
    action: { label: 'Stop', onClick: () => stopper.abort() },
  };
  const id = toast(doing, options);
  const onProgress = (done: number, total: number): void =>
    void toast(
      <label className="grid gap-1 tabular-nums">
        {doing} {formatCount(done)} of {formatCount(total)}
        <progress value={done} max={total} className="h-1.5 w-full accent-accent" />
      </label>,
      { ...options, id },
    );
  try {
    return await work({ signal: stopper.signal, onProgress });
  } finally {
    toast.dismiss(id);
  }
}

/** Starts a bulk change. It ends by saying what it did, with an undo. A failure has its own toast. */
export function useBulkToasts(): (job: Omit<BulkJob, keyof Watching>) => void {
  const bulk = useBulk(useScope().agent.id);
  const undo = useBulkUndo();

  function takeBack(outcome: BulkOutcome): void {
    watch('Undoing', (watching) => undo.mutateAsync({ ...outcome, ...watching })).then(
      (undone) => toast(`Put back ${countOf(undone, 'memory')}`),
      () => null,
    );
  }

  function report(done: string, outcome: BulkOutcome): void {
    const { changed, skipped, error } = outcome;
    if (error) toast.error(`It stopped early. ${error.message}`);
    const rest =
      skipped > 0
        ? `, and left ${formatCount(skipped)} as ${skipped > 1 ? 'they were' : 'it was'}`
        : '';
    const action = { label: 'Undo', onClick: () => takeBack(outcome) };
    if (changed === 0) toast('Nothing was changed');
    else toast(`${done} ${countOf(changed, 'memory')}${rest}`, { duration: UNDO_MS, action });
  }

  return (job) => {
    const [doing, done] = VERBS[job.action];
    watch(doing, (watching) => bulk.mutateAsync({ ...job, ...watching })).then(
      (outcome) => report(done, outcome),
      () => null,
    );
  };
}
