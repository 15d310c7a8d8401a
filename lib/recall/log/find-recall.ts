import { setTimeout } from 'node:timers/promises';
import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import { OWN } from '@/lib/agents/scope';
import { notFound } from '@/lib/core/errors';
import type { Recall as RecallRow } from '@/lib/db/generated/client';
import { flushRecalls } from '../recall-log';
import type { RecallBody } from './record';

/** Another process may still hold a recall this young, so it is looked for again. */
const IN_FLIGHT_MS = 3_000;
const LOOK_AGAIN_MS = 50;

export interface StoredRecall extends RecallBody {
  id: string;
  address: Required<Address>;
  at: Date;
}

export function openRecall({ codec }: Context, row: RecallRow): StoredRecall {
  const address = { agent: row.agentId, user: row.userId === OWN ? null : row.userId };
  return { ...codec.open<RecallBody>(row.body), id: row.id, address, at: row.at };
}

/** A version 7 UUID starts with the time at which it was made. */
function isInFlight(id: string): boolean {
  return Math.abs(Date.now() - parseInt(id.replace('-', '').slice(0, 12), 16)) < IN_FLIGHT_MS;
}

/** A key that is limited to a user sees that user's recalls only: a query is its asker's own. */
export async function findRecall(ctx: Context, id: string): Promise<StoredRecall> {
  const where = {
    id,
    agentId: ctx.caller.agent ?? undefined,
    userId: ctx.caller.user ?? undefined,
  };
  await flushRecalls(ctx);
  for (;;) {
    const row = await ctx.db.recall.findFirst({ where });
    if (row) return openRecall(ctx, row);
    if (!isInFlight(id)) throw notFound('recall', id);
    await setTimeout(LOOK_AGAIN_MS);
  }
}
