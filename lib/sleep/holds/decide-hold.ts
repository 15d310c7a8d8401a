import type { Context } from '@/lib/access/context';
import { permitChange } from '@/lib/access/permit';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import type { Hold } from '@/lib/core/schemas/sleep';
import type { Queries } from '@/lib/db/client';
import type { Hold as HoldRow, Prisma } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { commitChanges, type Plan } from '@/lib/memory/write/commit-changes';
import type { Draft } from '@/lib/memory/write/drafts';
import { recount } from '../report/counts';
import type { Proposal } from '../report/proposal';
import { findChangeIds } from '../report/write-entries';
import { draftMerge } from '../tidy/draft-merge';
import { findHold, showHold } from './get-holds';

/** Applies what is still current, as part of the sleep, so that undoing the sleep takes it back. */
export function approveHold(ctx: Context, id: string): Promise<Hold> {
  return decide(ctx, id, async ({ sleepId }) => {
    const entries = await ctx.db.sleepEntry.findMany({
      where: { holdId: id, outcome: 'held' },
      orderBy: { id: 'asc' },
      select: { id: true },
    });
    for (const entry of entries) {
      const { scope } = await findHold(ctx, id);
      await commitChanges(ctx, scope, { cause: 'sleep', group: sleepId }, (db) =>
        planApproval(ctx, db, scope, entry.id),
      );
    }
  });
}

/** No later sleep proposes the same again. */
export function rejectHold(ctx: Context, id: string): Promise<Hold> {
  return decide(ctx, id, () => rejectHeld(ctx.db, { holdId: id }));
}

export async function rejectHeld(db: Queries, which: Prisma.SleepEntryWhereInput): Promise<void> {
  await db.sleepEntry.updateMany({
    where: { ...which, outcome: 'held' },
    data: { outcome: 'rejected', body: null, memoryIds: [] },
  });
}

async function decide(
  ctx: Context,
  id: string,
  act: (row: HoldRow) => Promise<void>,
): Promise<Hold> {
  const { row, scope } = await findHold(ctx, id);
  permitChange(ctx.caller, 'curator', addressOf(scope));
  if (await ctx.db.sleep.count({ where: { id: row.sleepId, finishedAt: null } })) {
    throw new DormouseError(
      'conflict',
      'Its sleep is still under way. Decide once that has ended.',
    );
  }
  await act(row);
  await recount(ctx.db, row.sleepId);
  return showHold(ctx, scope, row);
}

async function planApproval(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
): Promise<Plan<null>> {
  const entry = await db.sleepEntry.findFirst({ where: { id, outcome: 'held' } });
  if (!entry?.body) return { drafts: [], result: null };
  const proposed = ctx.codec.open<Proposal>(entry.body).drafts ?? [];
  const drafts = await stillCurrent(ctx, db, scope, proposed);
  const [subject] = drafts;
  const successor = subject?.entity === 'memory' ? subject.after.supersededBy : undefined;
  return {
    drafts,
    result: null,
    async alongside(tx) {
      await tx.sleepEntry.update({
        where: { id },
        data: {
          outcome: subject ? 'applied' : 'outdated',
          body: null,
          memoryIds: successor ? [successor] : [],
          changeIds: (await findChangeIds(tx, drafts))(drafts),
        },
      });
    },
  };
}

/** Empty when its subject has changed since, or what that rests on or gives way to has. */
async function stillCurrent(
  ctx: Context,
  db: Queries,
  scope: Scope,
  [subject, other]: Draft[],
): Promise<Draft[]> {
  if (subject?.entity !== 'memory') return [];
  const { id, before, after, reason = '' } = subject;
  const [memory] = await loadMemories(ctx, db, [scope], [id]);
  if (!memory || memory.version !== before?.version) return [];
  const [successor] = await loadMemories(ctx, db, [scope], [after.supersededBy ?? []].flat());
  if (after.supersededBy && successor?.status !== 'active') return [];
  if (after.merged && successor) {
    // Planned anew, since an earlier merge of the same hold may have added to the one that is kept.
    const judged = other?.id === successor.id ? other.before?.state : successor.state;
    if (!judged || !('content' in judged) || judged.content !== successor.state.content) return [];
    return draftMerge(ctx, db, scope, { kept: successor, absorbed: memory, reason });
  }
  if (after.content === before.state.content) return [subject];
  const withdrawn = await db.change.count({
    where: {
      entityId: { in: after.sources },
      action: { in: ['edited', 'trashed'] },
      cause: { notIn: ['sleep', 'extraction'] },
      at: { gte: memory.updatedAt },
    },
  });
  return withdrawn > 0 ? [] : [subject];
}
