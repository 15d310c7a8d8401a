import type { Context } from '@/lib/access/context';
import { listAgents } from '@/lib/agents/list-agents';
import type { Agent } from '@/lib/core/schemas/agent';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { Glance } from '@/lib/core/schemas/overview';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { Prisma } from '@/lib/db/generated/client';
import { countReviews } from '@/lib/review/count-reviews';

const RECENT_RECALLS = 100;
/** Fewer recalls without a use may just be someone trying the API. */
const TELLING_RECALLS = 10;

/** Each agent with what may need a person. */
export async function listGlances(ctx: Context, query: PageQuery): Promise<Page<Glance>> {
  const page = await listAgents(ctx, query);
  return { ...page, items: await Promise.all(page.items.map((agent) => glanceAt(ctx, agent))) };
}

async function glanceAt(ctx: Context, { id, name, role, memories, users }: Agent): Promise<Glance> {
  return {
    id,
    name,
    role,
    memories,
    users,
    reviews: await countReviews(ctx, id),
    // A sleep spans all of an agent's users.
    lastSleep: ctx.caller.user === null ? await findLastSleep(ctx, id) : null,
    recalls: await tallyRecalls(ctx, id),
  };
}

async function findLastSleep(ctx: Context, agentId: string): Promise<Glance['lastSleep']> {
  const row = await ctx.db.sleep.findFirst({
    where: { agentId, preview: false },
    orderBy: { createdAt: 'desc' },
    select: { id: true, status: true, createdAt: true, finishedAt: true },
  });
  return (
    row && {
      id: row.id,
      status: row.status as SleepSummary['status'],
      createdAt: row.createdAt.toISOString(),
      finishedAt: row.finishedAt?.toISOString() ?? null,
    }
  );
}

/** A task's report names no recall, so its use counts for the earlier ones that gave the memory. */
async function tallyRecalls(ctx: Context, agentId: string): Promise<Glance['recalls']> {
  const { user } = ctx.caller;
  const ofUser = user === null ? Prisma.empty : Prisma.sql`AND "userId" = ${user}`;
  const [{ recent, used }] = await ctx.db.$queryRaw<[{ recent: number; used: number }]>`
    WITH recalls AS (
      SELECT id, at, "memoryIds" FROM "Recall"
      WHERE "agentId" = ${agentId} ${ofUser} ORDER BY at DESC LIMIT ${RECENT_RECALLS}
    ), by_tasks AS MATERIALIZED (
      SELECT u."memoryId", max(u.at) AS at FROM "Use" u
      JOIN "Attempt" a ON a.id = u."occasionId"
      JOIN "Task" t ON t.id = a."taskId"
      JOIN "Run" run ON run.id = t."runId" ${ofUser}
      WHERE u."memoryId" IN (SELECT unnest("memoryIds") FROM recalls)
      GROUP BY 1
    )
    SELECT count(*)::int AS recent, count(*) FILTER (
      WHERE EXISTS (SELECT FROM "Use" WHERE "occasionId" = r.id)
        OR EXISTS (SELECT FROM by_tasks b WHERE b."memoryId" = ANY(r."memoryIds") AND b.at >= r.at)
    )::int AS used
    FROM recalls r WHERE cardinality(r."memoryIds") > 0`;
  return { recent, used, neverReportsUse: recent >= TELLING_RECALLS && used === 0 };
}
