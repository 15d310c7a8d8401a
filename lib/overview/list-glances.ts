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

async function tallyRecalls(ctx: Context, agentId: string): Promise<Glance['recalls']> {
  const { user } = ctx.caller;
  const [{ recent, used }] = await ctx.db.$queryRaw<[{ recent: number; used: number }]>`
    SELECT count(*)::int AS recent, count(u.found)::int AS used FROM (
      SELECT id, "memoryIds" FROM "Recall"
      WHERE "agentId" = ${agentId} ${user === null ? Prisma.empty : Prisma.sql`AND "userId" = ${user}`}
      ORDER BY at DESC LIMIT ${RECENT_RECALLS}
    ) r LEFT JOIN LATERAL (SELECT true AS found FROM "Use" WHERE "occasionId" = r.id LIMIT 1) u ON true
    WHERE cardinality(r."memoryIds") > 0`;
  return { recent, used, neverReportsUse: recent >= TELLING_RECALLS && used === 0 };
}
