import type { Context } from '@/lib/access/context';
import { markActive } from '@/lib/agents/active-day';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { openScope } from '@/lib/agents/open-scope';
import type { Queries } from '@/lib/db/client';
import { writeMarks } from '@/lib/memory/tombstones';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { storeArchiveRecords } from '../../archive';
import type { Batch } from '../item';
import { recordOutcome, type Outcome } from '../skips';
import { Overtaken, type StoredImport } from '../stored-import';
import { planItems } from './plan-items';

/** An import of no more batches is embedded as it is stored. A larger one leaves that for later. */
const EMBEDDED_BATCHES = 4;

/** False when there was none left. */
export async function storeNextBatch(ctx: Context, stored: StoredImport): Promise<boolean> {
  const { id: group, agentId: agent } = stored;
  const row = await ctx.db.importBatch.findFirst({
    where: { importId: group },
    orderBy: { position: 'asc' },
  });
  if (!row) return false;
  const batch = ctx.codec.open<Exclude<Batch, { type: 'skips' }>>(row.body);
  const where = { importId: group, position: row.position };

  /** Of two workers that hold the same batch, only one can delete it. */
  async function settle(tx: Queries, outcome: Outcome): Promise<void> {
    await recordOutcome(ctx, tx, { id: group, status: 'running' }, outcome);
    const { count } = await tx.importBatch.deleteMany({ where });
    if (count === 0) throw new Overtaken();
  }

  if (batch.type === 'archive') {
    const records = batch.items.map(({ record }) => record);
    const { imported, skipped } = await storeArchiveRecords(
      ctx,
      { agent, user: stored.userId, group },
      records,
    );
    const skips = skipped.map(({ index, reason }) => ({
      place: batch.items[index]!.place,
      reason,
    }));
    await ctx.db.$transaction((tx) => settle(tx, { imported, skips }));
    return true;
  }
  const address = { agent, user: batch.user };
  const found = (await findRecallScopes(ctx, address)).find(({ user }) => user === batch.user);
  // A scope that is missing because it has just been erased must not be created again.
  if (!found && (await ctx.db.importBatch.count({ where })) === 0) throw new Overtaken();
  const scope = await (found ? markActive(ctx, found) : openScope(ctx, address));
  const occasion = {
    cause: 'import',
    group,
    embeds: stored.state.batches <= EMBEDDED_BATCHES,
  } as const;
  await commitChanges(ctx, scope, occasion, async (db) => {
    const { drafts, marks, skips } = await planItems(ctx, db, scope, batch.items);
    return {
      drafts,
      result: null,
      async alongside(tx) {
        await writeMarks(tx, scope, marks);
        await settle(tx, { imported: marks.length, skips });
      },
    };
  });
  return true;
}
