import type { Context } from '@/lib/access/context';
import { canSee, permitAgent } from '@/lib/access/permit';
import { notFound } from '@/lib/core/errors';
import type { Role } from '@/lib/core/schemas/access';
import type { Change } from '@/lib/core/schemas/change';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import type { Codec } from '@/lib/db/codec';
import type { Sleep as SleepRow } from '@/lib/db/generated/client';

export const UNFINISHED: SleepSummary['status'][] = ['queued', 'running'];

/** What a preview found. A sleep that is applied has its changes in the change log. */
export interface Previewed {
  changes: Change[];
  totalChanges: number;
}

/** A sleep's sealed `body`. */
export interface Report extends Pick<SleepSummary, 'reasoner' | 'error'> {
  previewed?: Previewed;
}

export function toSummary(codec: Codec, row: SleepRow): SleepSummary {
  const { reasoner, error } = codec.open<Report>(row.body);
  return {
    id: row.id,
    agent: row.agentId,
    status: row.status,
    trigger: row.trigger,
    preview: row.preview,
    phase: row.phase,
    reasoner,
    error,
    createdAt: row.createdAt.toISOString(),
    finishedAt: row.finishedAt?.toISOString() ?? null,
  } as SleepSummary;
}

export function isUnfinished({ status }: { status: string }): boolean {
  return UNFINISHED.some((each) => each === status);
}

/** A sleep spans all of an agent's users, so a key that is limited to one cannot reach it. */
export async function findSleep(ctx: Context, id: string, role: Role): Promise<SleepRow> {
  const row = await ctx.db.sleep.findUnique({ where: { id } });
  if (!row || !canSee(ctx.caller, { agent: row.agentId, user: null })) throw notFound('sleep', id);
  permitAgent(ctx.caller, role, row.agentId);
  return row;
}
