import type { Context } from '@/lib/access/context';
import { listAgents } from '@/lib/agents/list-agents';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { Glance } from '@/lib/core/schemas/overview';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { Prisma } from '@/lib/db/generated/client';
import { countReviewsOfEach } from '@/lib/review/count-reviews';

const RECENT_RECALLS = 100;
/** Fewer recalls without a use may just be someone trying the API. */
const TELLING_RECALLS = 10;

interface LastSleep extends Pick<SleepSummary, 'id' | 'status'> {
  agent: string;
  createdAt: Date;
  finishedAt: Date | null;
}

/** Each agent with what may need a person. */
export async function listGlances(ctx: Context, query: PageQuery): Promise<Page<Glance>> {
  const page = await listAgents(ctx, query);
  const ids = page.items.map(({ id }) => id);
  const reviewsOf = await countReviewsOfEach(ctx, ids);
  // A sleep spans all of an agent's users.
  const sleeps = ctx.caller.user === null ? await findLastSleeps(ctx, ids) : undefined;
  const recalls = await tallyRecalls(ctx, ids);
  const items = page.items.map(({ id, name, role, memories, users }, i) => ({
    id,
    name,
    role,
    memories,
    users,
    reviews: reviewsOf(id),
    lastSleep: sleeps?.get(id) ?? null,
    recalls: recalls[i]!,
  }));
  return { ...page, items };
}

async function findLastSleeps(
  ctx: Context,
  agentIds: string[],
): Promise<Map<string, Glance['lastSleep']>> {
  const rows = await ctx.db.$queryRaw<LastSleep[]>`
    SELECT agent, last.* FROM unnest(${agentIds}::text[]) AS agent, LATERAL (
      SELECT id, status, "createdAt", "finishedAt" FROM "Sleep"
      WHERE "agentId" = agent AND NOT preview ORDER BY "createdAt" DESC LIMIT 1
    ) last`;
  return new Map(
    rows.map(({ agent, createdAt, finishedAt, ...sleep }) => [
      agent,
      {
        ...sleep,
        createdAt: createdAt.toISOString(),
        finishedAt: finishedAt?.toISOString() ?? null,
      },
    ]),
  );
}

/**
 * In the order of `agentIds`. A task's report names no recall, so its use counts for the earlier
 * ones that gave the memory.
 */
async function tallyRecalls(ctx: Context, agentIds: string[]): Promise<Glance['recalls'][]> {
  const { user } = ctx.caller;
  const ofUser = user === null ? Prisma.empty : Prisma.sql`AND "userId" = ${user}`;
  const rows = await ctx.db.$queryRaw<{ recent: number; used: number }[]>`
    SELECT tally.* FROM unnest(${agentIds}::text[]) WITH ORDINALITY AS agent(id, place), LATERAL (
      WITH recalls AS (
        SELECT id, at, "memoryIds" FROM "Recall"
        WHERE "agentId" = agent.id ${ofUser} ORDER BY at DESC LIMIT ${RECENT_RECALLS}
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
      FROM recalls r WHERE cardinality(r."memoryIds") > 0
    ) tally ORDER BY agent.place`;
  return rows.map(({ recent, used }) => ({
    recent,
    used,
    neverReportsUse: recent >= TELLING_RECALLS && used === 0,
  }));
}
