import type { Context } from '@/lib/access/context';
import { lockAgent } from '@/lib/agents/lock-agent';
import { readAgent, type StoredAgent } from '@/lib/agents/stored-agent';
import { DEFAULT_AGENT_SETTINGS } from '@/lib/core/agent-settings';
import { nextRun } from '@/lib/core/schedule';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import {
  backlogTrigger,
  FAILURES_COUNTED,
  retryDelayMs,
  type Backlog,
} from '@/lib/core/sleep-triggers';
import type { Queries } from '@/lib/db/client';
import type { Agent as AgentRow } from '@/lib/db/generated/client';
import { queueSleep } from './queue-sleep';
import { isUnfinished } from './stored-sleep';

/** Sleep's part of a worker's heartbeat. Safe to run in many workers at once. */
export async function startDueSleeps(ctx: Context): Promise<void> {
  const now = ctx.now();
  const due = new Set<string>();
  const scheduled = await ctx.db.agent.findMany({
    where: { nextSleepAt: { lte: now } },
    select: { id: true },
  });
  for (const { id } of scheduled) due.add(id);
  for (const row of await findBacklogs(ctx.db)) {
    const trigger = backlogTrigger(row, readAgent(ctx.codec, row).settings, now);
    if (trigger && !(await isQuiet(ctx.db, row.id, now))) due.add(row.id);
  }
  for (const id of due) {
    if (await mayStart(ctx.db, id, now)) await startIfStillDue(ctx, id, now);
  }
}

async function startIfStillDue(ctx: Context, agentId: string, now: Date): Promise<void> {
  await ctx.db.$transaction(async (tx) => {
    const row = await lockAgent(tx, agentId);
    if (!row || !(await mayStart(tx, agentId, now))) return;
    const trigger = await takeTrigger(tx, readAgent(ctx.codec, row), now);
    if (trigger) await queueSleep(ctx, tx, { agentId, trigger, preview: false });
  });
}

/** The schedule moves on from now, so that any number of missed times make one sleep. */
async function takeTrigger(
  tx: Queries,
  { id, nextSleepAt, settings }: StoredAgent,
  now: Date,
): Promise<SleepSummary['trigger'] | null> {
  if (nextSleepAt !== null && nextSleepAt <= now) {
    const data = { nextSleepAt: nextRun(settings.sleepSchedule, now) };
    await tx.agent.update({ where: { id }, data });
    return 'schedule';
  }
  if (await isQuiet(tx, id, now)) return null;
  const [backlog] = await findBacklogs(tx, id);
  return backlog ? backlogTrigger(backlog, settings, now) : null;
}

/** Whether the last sleep left its backlog on purpose: it was cancelled, or met the model's budget. */
async function isQuiet(db: Queries, agentId: string, now: Date): Promise<boolean> {
  const last = await db.sleep.findFirst({
    where: { agentId, preview: false },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    select: { quietUntil: true },
  });
  return (last?.quietUntil ?? now) > now;
}

/** Not while a sleep is under way, nor soon after one has failed. */
async function mayStart(db: Queries, agentId: string, now: Date): Promise<boolean> {
  const latest = await db.sleep.findMany({
    where: { agentId, preview: false },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    select: { status: true, finishedAt: true },
    take: FAILURES_COUNTED,
  });
  if (latest.some(isUnfinished)) return false;
  const succeeded = latest.findIndex(({ status }) => status !== 'failed');
  const failures = succeeded === -1 ? latest.length : succeeded;
  const lastEndMs = latest[0]?.finishedAt?.getTime() ?? 0;
  return failures === 0 || now.getTime() >= lastEndMs + retryDelayMs(failures);
}

/**
 * The agents that sleep by themselves and have unlearned episodes. It hops along the index from one
 * such scope to the next and stops counting at the threshold, so with nothing to learn it reads nothing.
 */
function findBacklogs(db: Queries, agentId?: string): Promise<(AgentRow & Backlog)[]> {
  const defaults = JSON.stringify(DEFAULT_AGENT_SETTINGS);
  return db.$queryRaw`
    WITH RECURSIVE unlearned AS NOT MATERIALIZED (
      SELECT "scopeId", "updatedAt" FROM "Memory"
      WHERE learned = false AND kind = 'episode' AND status = 'active'
    ), latest AS (
      (SELECT * FROM unlearned ORDER BY "scopeId" DESC, "updatedAt" DESC LIMIT 1)
      UNION ALL
      SELECT next.* FROM latest, LATERAL (
        SELECT * FROM unlearned u WHERE u."scopeId" < latest."scopeId"
        ORDER BY "scopeId" DESC, "updatedAt" DESC LIMIT 1
      ) next
    )
    SELECT a.*, max(latest."updatedAt") AS "lastWrittenAt", sum(counted.episodes)::int AS episodes,
      coalesce((SELECT max("createdAt") FROM "Sleep" WHERE "agentId" = a.id), a."createdAt") AS "lastSleptAt"
    FROM latest JOIN "Scope" s ON s.id = latest."scopeId" JOIN "Agent" a ON a.id = s."agentId",
      LATERAL (SELECT ${defaults}::jsonb || a.settings AS settings) given,
      LATERAL (
        SELECT count(*) AS episodes FROM (
          SELECT 1 FROM unlearned u WHERE u."scopeId" = s.id
          LIMIT CASE WHEN (given.settings ->> 'autoSleep')::boolean
            THEN (given.settings ->> 'sleepAfterEpisodes')::int ELSE 0 END
        ) capped
      ) counted
    WHERE counted.episodes > 0 AND a.id = coalesce(${agentId ?? null}, a.id)
    GROUP BY a.id`;
}
