import { NIL as NIL_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { FADE_REASONS, fadeCauseOf } from '@/lib/core/fading';
import { fadeTo } from '@/lib/core/strength';
import { Prisma } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { scopesSql, strengthSql } from '@/lib/memory/strength-sql';
import { draftChange } from '@/lib/memory/write/drafts';
import type { Ledger } from './ledger';

const SCAN_ROWS = 2_000;
const COMMIT_ROWS = 20;

interface Scanned {
  rows: number;
  due: string[];
  lastAt: Date;
  lastId: string;
}

/** Archives what has expired or faded, and then the weakest of what is over capacity. */
export async function fade(
  ctx: Context,
  scope: Scope,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<void> {
  const { settings } = scope.agent;
  const archive = async (ids: string[], isSurplus: boolean): Promise<void> => {
    for (const slice of chunksOf(ids, COMMIT_ROWS)) {
      signal.throwIfAborted();
      await ledger.commit(scope, async (db) => {
        const drafts = (await loadMemories(ctx, db, [scope], slice)).flatMap((memory) => {
          const { strength } = fadeTo(memory, scope.activeDays, settings);
          const cause = fadeCauseOf(
            memory.state,
            { strength, isSurplus, now: ctx.now() },
            settings,
          );
          if (!cause) return [];
          return [draftChange('memory', memory, { status: 'archived' }, FADE_REASONS[cause])];
        });
        return { drafts, result: null };
      });
    }
  };

  let staying = 0;
  for (let slice = await scan(ctx, scope); slice; slice = await scan(ctx, scope, slice)) {
    signal.throwIfAborted();
    staying += slice.rows - slice.due.length;
    await archive(slice.due, false);
  }
  if (staying <= settings.capacity) return;
  await archive(await findWeakest(ctx, scope, staying - settings.capacity), true);
}

// These two find candidates; `fadeCauseOf` has the last word, under the scope's lock.
function unprotectedSql({ agent }: Scope): Prisma.Sql {
  return Prisma.sql`NOT (m.pinned OR m.corrected OR m.importance >= ${agent.settings.importantFrom})`;
}

function dueSql(ctx: Context, scope: Scope): Prisma.Sql {
  const { settings } = scope.agent;
  return Prisma.sql`((m."expiresAt" <= ${ctx.now()}) IS TRUE
    OR (${unprotectedSql(scope)} AND ${strengthSql(settings)} < ${settings.archiveBelow}))`;
}

/** The next run of active memories along the index on (scope, status, at, id). */
async function scan(ctx: Context, scope: Scope, after?: Scanned): Promise<Scanned | undefined> {
  const [slice] = await ctx.db.$queryRaw<Scanned[]>`
    SELECT count(*)::int AS rows, max(m.at) AS "lastAt",
      (array_agg(m.id ORDER BY m.at DESC, m.id DESC))[1] AS "lastId",
      coalesce(array_agg(m.id::text) FILTER (WHERE ${dueSql(ctx, scope)}), '{}') AS due
    FROM ${scopesSql([scope])}, (
      SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id} AND status = 'active'
        AND (at, id) > (
          coalesce(${after?.lastAt ?? null}::timestamptz, '-infinity'),
          ${after?.lastId ?? NIL_UUID}::uuid
        )
      ORDER BY at, id LIMIT ${SCAN_ROWS}
    ) m HAVING count(*) > 0`;
  return slice;
}

/** Of equally weak memories, episodes go before what was learned from them, and the oldest first. */
async function findWeakest(ctx: Context, scope: Scope, count: number): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT m.id FROM ${scopesSql([scope])} JOIN "Memory" m ON m."scopeId" = s.id
    WHERE m.status = 'active' AND ${unprotectedSql(scope)} AND NOT ${dueSql(ctx, scope)}
    ORDER BY ${strengthSql(scope.agent.settings)}, m.kind <> 'episode', m.at, m.id LIMIT ${count}`;
  return rows.map(({ id }) => id);
}
