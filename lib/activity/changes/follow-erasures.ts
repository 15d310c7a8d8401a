import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { AuditEvent } from '@/lib/core/activity/audit-event';
import { DAY_MS } from '@/lib/core/durations';
import { announce } from '@/lib/db/announce';
import type { Erasure } from '@/lib/db/generated/client';
import { writeEvents } from '../audit/write-events';

const ERASURES_PER_SLICE = 10;
/** Only this far back is looked, so that the cost does not grow with the years. */
const LOOK_BACK_MS = 14 * DAY_MS;

type Erased = Pick<Erasure, 'id' | 'kind' | 'agentId' | 'memoryIds' | 'at'>;

/**
 * An erased memory takes its part of the change log with it, so the record of the erasure is passed
 * on in its place. Whoever marks one as passed does so, in the same transaction.
 */
export async function followErasures(ctx: Context, stopping?: AbortSignal): Promise<void> {
  const since = new Date(ctx.now().getTime() - LOOK_BACK_MS);
  while (!stopping?.aborted) {
    const found = await ctx.db.$queryRaw<Erased[]>`
      SELECT id, kind, "agentId", to_json("memoryIds") AS "memoryIds", at FROM "Erasure" e
      WHERE at > ${since} AND kind IN ('memory', 'purge')
        AND NOT EXISTS (SELECT FROM "PassedErasure" WHERE id = e.id)
      ORDER BY at LIMIT ${ERASURES_PER_SLICE}`;
    for (const erasure of found) await passOn(ctx, erasure);
    if (found.length < ERASURES_PER_SLICE) return;
  }
}

function passOn(ctx: Context, erasure: Erased): Promise<void> {
  const { id, kind, agentId: agent, memoryIds: ids } = erasure;
  return ctx.db.$transaction(async (tx) => {
    const { count } = await tx.passedErasure.createMany({ data: { id }, skipDuplicates: true });
    if (count === 0) return;
    // One memory's erasure is in the audit as the call that asked for it.
    if (kind === 'purge') await writeEvents(tx, [purgeEvent(ctx, erasure)]);
    await announce(tx, ctx.now(), 'memory.erased', { ids, agent }, { agents: [agent] });
  });
}

function purgeEvent({ caller }: Context, { id, agentId, memoryIds, at }: Erased): AuditEvent {
  const owner = { agent: agentId, user: null };
  return {
    id: uuid(),
    at,
    startedMs: performance.now(),
    kind: 'erase',
    operation: 'purge:erased',
    outcome: 'ok',
    door: 'worker',
    caller,
    ...owner,
    subject: id,
    ids: new Map(memoryIds.map((memoryId) => [memoryId, owner])),
  };
}
