import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { chunksOf } from '@/lib/core/chunks';
import { DormouseError, notFound } from '@/lib/core/errors';
import type { Sleep, SleepEntry } from '@/lib/core/schemas/sleep';
import type { Prisma, SleepEntry as EntryRow } from '@/lib/db/generated/client';
import { toChange } from '@/lib/memory/change-log';
import { undoLogged } from '@/lib/memory/undo-group';
import { getSleep } from './get-sleeps';
import { rejectHeld } from './holds/decide-hold';
import { recount } from './report/counts';
import { showEntry, standsAlone } from './report/list-entries';
import { findSleep, isUnfinished } from './stored-sleep';

const SLICE_ENTRIES = 200;

/** Its episodes stay learned: otherwise a trigger would at once do again what was just undone. */
export async function undoSleep(ctx: Context, id: string): Promise<Sleep> {
  if ((await findUndoable(ctx, id)) !== 'undone') {
    await rejectHeld(ctx.db, { sleepId: id });
    await undoEntries(ctx, id, {}, 'The sleep was undone.');
    await ctx.db.sleep.updateMany({ where: { id }, data: { status: 'undone' } });
  }
  return getSleep(ctx, id);
}

/** What was learned takes with it the links and merges that the same sleep made for it. */
export async function undoEntry(ctx: Context, id: string): Promise<SleepEntry> {
  const row = await ctx.db.sleepEntry.findUnique({ where: { id } });
  const scope = row && (await findScopeById(ctx, row.scopeId));
  if (!row || !scope) throw notFound('entry', id);
  await findUndoable(ctx, row.sleepId);
  if (row.outcome !== 'undone') {
    await checkUnchanged(ctx, row);
    const { entityId, section } = row;
    const built = [{ entityId }, { section: { not: 'topics' }, memoryIds: { has: entityId } }];
    const [which, reason] = [
      section === 'learned' ? { OR: built } : { id },
      'This part of a sleep was undone.',
    ];
    await undoEntries(ctx, row.sleepId, which, reason);
    // Tidy may have moved it or changed its sources too, as a part of other entries.
    if (
      section === 'learned' &&
      (await undoLogged(ctx, { groupId: row.sleepId, entityId }, reason)).size > 0
    ) {
      await ctx.db.sleepEntry.updateMany({ where: { id }, data: { outcome: 'undone' } });
      await recount(ctx.db, row.sleepId);
    }
  }
  const undone = await ctx.db.sleepEntry.findUnique({ where: { id } });
  const entry = undone && (await showEntry(ctx, scope, undone));
  if (!entry) throw notFound('entry', id);
  return entry;
}

async function findUndoable(ctx: Context, id: string): Promise<string> {
  const sleep = await findSleep(ctx, id, 'curator');
  if (sleep.preview) {
    throw new DormouseError('conflict', 'This sleep is a preview, so it changed nothing.');
  }
  if (isUnfinished(sleep)) {
    throw new DormouseError(
      'conflict',
      `This sleep is ${sleep.status}. Undo it once it has ended.`,
    );
  }
  return sleep.status;
}

async function checkUnchanged(ctx: Context, entry: EntryRow): Promise<void> {
  const { entityId, changeIds, sleepId, section } = entry;
  const lastOf = async (which: Prisma.ChangeWhereInput): Promise<unknown> => {
    const where = { ...which, entityId };
    const row = await ctx.db.change.findFirst({ where, orderBy: { version: 'desc' } });
    return row && toChange(ctx.codec, row).after;
  };
  if (changeIds.length === 0) throw new DormouseError('conflict', 'This was never applied.');
  if (!standsAlone(entry)) {
    throw new DormouseError(
      'conflict',
      'This topic was opened for new concepts. Undo those, or move them.',
    );
  }
  const own = section === 'learned' ? { groupId: sleepId } : { id: { in: changeIds } };
  const [present, left] = [
    await lastOf({}),
    [await lastOf(own), await lastOf({ id: { in: changeIds } })],
  ];
  if (!left.some((state) => isDeepStrictEqual(state, present))) {
    throw new DormouseError(
      'conflict',
      'A later edit or merge has changed it again. Undo that first.',
    );
  }
}

/** From the last to the first, so that each finds its subject as it left it. */
async function undoEntries(
  ctx: Context,
  sleepId: string,
  which: Prisma.SleepEntryWhereInput,
  reason: string,
): Promise<void> {
  const where = { ...which, sleepId, outcome: { in: ['applied', 'kept'] } };
  const ids = await ctx.db.sleepEntry.findMany({
    where,
    orderBy: { id: 'desc' },
    select: { id: true },
  });
  for (const slice of chunksOf(ids, SLICE_ENTRIES)) {
    const entries = await ctx.db.sleepEntry.findMany({
      where: { id: { in: slice.map(({ id }) => id) } },
    });
    const changeIds = entries.flatMap((entry) => entry.changeIds);
    const undone = await undoLogged(ctx, { id: { in: changeIds } }, reason);
    for (const outcome of ['undone', 'kept']) {
      const alike = entries.filter(
        ({ entityId }) => undone.has(entityId) === (outcome === 'undone'),
      );
      const where = { id: { in: alike.map(({ id }) => id) } };
      await ctx.db.sleepEntry.updateMany({ where, data: { outcome } });
    }
  }
  await recount(ctx.db, sleepId);
}
