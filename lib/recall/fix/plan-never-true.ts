import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import { idsOf, loadDerived, loadSourceMessages, restsOn } from '@/lib/memory/curate/lineage';
import type { StoredMemory } from '@/lib/memory/stored';
import { draftChange, type MemoryDraft } from '@/lib/memory/write/drafts';
import type { Remedy } from './remedy';

/**
 * A fact goes to the trash with the messages that state it, and a message with the facts that rest
 * on it alone. What they had replaced holds again.
 */
export async function planNeverTrue(
  ctx: Context,
  db: Queries,
  scope: Scope,
  memory: StoredMemory,
  loadPredecessors: (ids: string[]) => Promise<StoredMemory[]>,
): Promise<Remedy> {
  const along =
    memory.kind === 'fact'
      ? await loadSourceMessages(ctx, db, scope, [memory.id])
      : (await loadDerived(ctx, db, scope, [memory.id])).filter((each) =>
          restsOn(each, new Set([memory.id])),
        );
  const trashed = [memory, ...along.filter(({ status }) => status !== 'trashed')];
  const wrong = new Map(trashed.map((each) => [each.id, each]));
  const relinked = (await loadPredecessors(idsOf(trashed))).flatMap((earlier) => {
    const successor = wrong.get(earlier.state.supersededBy ?? '');
    return successor && !wrong.has(earlier.id) ? draftInPlaceOf(earlier, successor) : [];
  });
  const reasonFor = (each: StoredMemory): string => {
    if (each === memory) return 'It was never true.';
    return each.kind === 'episode'
      ? 'What it states was never true.'
      : 'Its source was never true.';
  };
  return {
    drafts: [
      ...trashed.map((each) => draftChange('memory', each, { status: 'trashed' }, reasonFor(each))),
      ...relinked,
    ],
    withdrawn: idsOf(trashed),
    successor: null,
    fates: {
      trashed,
      reinstated: relinked
        .filter(({ after }) => after.status === 'active')
        .map(({ id, after }) => ({ id, state: after })),
    },
  };
}

function draftInPlaceOf(earlier: StoredMemory, wrong: StoredMemory): MemoryDraft[] {
  // A duplicate that was merged into the wrong fact is as wrong.
  if (earlier.state.merged || earlier.kind !== 'fact' || earlier.status !== 'superseded') return [];
  const isLatest = wrong.status !== 'superseded';
  const draft = draftChange(
    'memory',
    earlier,
    isLatest
      ? { status: 'active', validTo: null }
      : { validTo: wrong.state.validTo, supersededBy: wrong.state.supersededBy },
    'What replaced it was never true.',
  );
  if (isLatest || !wrong.state.supersededBy) delete draft.after.supersededBy;
  return [draft];
}
