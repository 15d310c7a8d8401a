import { LIMITS } from '@/lib/core/limits';
import type { DayOfUse, ModelUsage, ModelUse } from '@/lib/core/schemas/model';
import { readSetup } from '@/lib/reasoning/connection/setup';
import { NO_AGENT } from '@/lib/reasoning/means';
import { dayOf, readToday, startOfDay } from '@/lib/reasoning/usage/budget';
import type { Context } from '../context';
import { permitInstallation } from '../permit';

export async function getUsage(ctx: Context, days: number): Promise<ModelUsage> {
  permitInstallation(ctx.caller, 'admin');
  const first = startOfDay(ctx.now(), 1 - days);
  return {
    today: await readToday(ctx, (await readSetup(ctx)).budget),
    days: await readDays(ctx, first, days),
    uses: await readUses(ctx, first),
  };
}

async function readDays({ db }: Context, first: Date, length: number): Promise<DayOfUse[]> {
  const rows = await db.modelDay.findMany({ where: { day: { gte: first } } });
  const byDay = new Map(rows.map((row) => [dayOf(row.day), row]));
  return Array.from({ length }, (_, i) => {
    const day = dayOf(startOfDay(first, i));
    const row = byDay.get(day);
    return { day, calls: row?.calls ?? 0, tokens: Number(row?.tokens ?? 0) };
  });
}

function readUses({ db }: Context, first: Date): Promise<ModelUse[]> {
  return db.$queryRaw<ModelUse[]>`
    SELECT nullif("agentId", ${NO_AGENT}) AS agent, purpose, model,
      sum(calls)::float8 AS calls,
      sum(failures)::float8 AS failures,
      sum("inputTokens")::float8 AS "inputTokens",
      sum("outputTokens")::float8 AS "outputTokens",
      sum("cacheReadTokens")::float8 AS "cacheReadTokens",
      sum("cacheWriteTokens")::float8 AS "cacheWriteTokens"
    FROM "ModelUse" WHERE day >= ${dayOf(first)}::date
    GROUP BY "agentId", purpose, model
    ORDER BY sum("inputTokens" + "outputTokens" + "cacheReadTokens" + "cacheWriteTokens") DESC,
      "agentId", purpose, model
    LIMIT ${LIMITS.pageItems}`;
}
