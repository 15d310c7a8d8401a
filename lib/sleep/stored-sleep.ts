import type { Context } from '@/lib/access/context';
import { canSee, permitAgent } from '@/lib/access/permit';
import { notFound } from '@/lib/core/errors';
import type { Role } from '@/lib/core/schemas/access';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import type { Sleep as SleepRow } from '@/lib/db/generated/client';
import { usageOf } from '@/lib/reasoning/usage/usage-of';
import { countEntries } from './report/counts';

export const UNFINISHED: SleepSummary['status'][] = ['queued', 'running'];

/** A sleep's sealed `body`. It quotes no memory: that text belongs to entries, which have a scope. */
export interface Report extends Pick<
  SleepSummary,
  'reasoner' | 'error' | 'postponed' | 'tally' | 'phaseMs'
> {
  /** A preview counts more changes than it keeps. */
  previewedChanges?: number;
}

export function blankReport(): Report {
  const tally = { read: 0, doubts: 0, promoted: 0, demoted: 0 };
  return { reasoner: null, error: null, postponed: null, tally, phaseMs: {} };
}

export async function toSummary(ctx: Context, row: SleepRow): Promise<SleepSummary> {
  const { previewedChanges, ...report } = ctx.codec.open<Report>(row.body);
  const usage = report.reasoner === 'model' ? await usageOf(ctx.db, [row.id]) : null;
  return {
    id: row.id,
    agent: row.agentId,
    status: row.status,
    trigger: row.trigger,
    preview: row.preview,
    phase: row.phase,
    progress: row.phase === null ? null : row.progress,
    ...report,
    counts: row.counts ?? (await countEntries(ctx.db, row.id)),
    usage: usage?.get(row.id) ?? null,
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString() ?? null,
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
