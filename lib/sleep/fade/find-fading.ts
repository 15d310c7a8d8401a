// These find candidates; `fadeCauseOf` has the last word, under the scope's lock.
import { NIL as NIL_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { Prisma } from '@/lib/db/generated/client';
import { scopesSql, strengthSql } from '@/lib/memory/strength-sql';

const SCAN_ROWS = 1_000;

function unprotectedSql({ agent }: Scope): Prisma.Sql {
  return Prisma.sql`NOT (m.pinned OR m.corrected OR m.importance >= ${agent.settings.importantFrom})`;
}

function weakSql(scope: Scope): Prisma.Sql {
  const { settings } = scope.agent;
  return Prisma.sql`(${unprotectedSql(scope)} AND ${strengthSql(settings)} < ${settings.archiveBelow})`;
}

export async function findExpired(ctx: Context, scope: Scope): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ id: string; scopeId: number }[]>`
    WITH expired AS MATERIALIZED (
      SELECT id, "scopeId" FROM "Memory" WHERE status = 'active' AND "expiresAt" <= ${ctx.now()}
    ) SELECT id FROM expired WHERE "scopeId" = ${scope.id} ORDER BY id`;
  return rows.map(({ id }) => id);
}

/**
 * A strength that was written on active day d can be below the threshold today only if it was below
 * threshold / keeps^(today − d), at the fastest rate of fading. An index answers that for each day,
 * so the memories that are nowhere near fading are never read.
 */
export async function* findWeak(ctx: Context, scope: Scope): AsyncGenerator<string[]> {
  const { retention, archiveBelow } = scope.agent.settings;
  const dailyLoss = -Math.log(Math.min(...retention.map(({ keeps }) => keeps)));
  const days = await ctx.db.$queryRaw<{ day: number; below: number }[]>`
    SELECT day, below FROM generate_series(0, ${scope.activeDays}::int) AS day, LATERAL (
      SELECT ${archiveBelow}::float8 * exp(least(200, ${dailyLoss}::float8 * (${scope.activeDays}::int - day))) AS below
    ) bound WHERE (
      SELECT strength FROM "Memory"
      WHERE "scopeId" = ${scope.id} AND status = 'active' AND "strengthDay" = day
      ORDER BY strength LIMIT 1
    ) < below ORDER BY day`;
  for (const { day, below } of days) {
    let last: { strength: number; id: string } = { strength: -1, id: NIL_UUID };
    for (;;) {
      const rows = await ctx.db.$queryRaw<{ id: string; strength: number; isWeak: boolean }[]>`
        SELECT m.id, m.strength, ${weakSql(scope)} AS "isWeak" FROM ${scopesSql([scope])}, (
          SELECT * FROM "Memory"
          WHERE "scopeId" = ${scope.id} AND status = 'active' AND "strengthDay" = ${day}
            AND (strength, id) > (${last.strength}::float8, ${last.id}::uuid) AND strength < ${below}
          ORDER BY strength, id LIMIT ${SCAN_ROWS}
        ) m ORDER BY m.strength, m.id`;
      yield rows.filter(({ isWeak }) => isWeak).map(({ id }) => id);
      const next = rows[SCAN_ROWS - 1];
      if (!next) break;
      last = next;
    }
  }
}

/** Of equally weak memories, episodes go before what was learned from them, and the oldest first. */
export async function findWeakest(ctx: Context, scope: Scope, count: number): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT m.id FROM ${scopesSql([scope])} JOIN "Memory" m ON m."scopeId" = s.id
    WHERE m.status = 'active' AND ${unprotectedSql(scope)} AND NOT ${weakSql(scope)}
      AND (m."expiresAt" <= ${ctx.now()}) IS NOT TRUE
    ORDER BY ${strengthSql(scope.agent.settings)}, m.kind <> 'episode', m.at, m.id LIMIT ${count}`;
  return rows.map(({ id }) => id);
}
