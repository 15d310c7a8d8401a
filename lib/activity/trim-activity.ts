import type { Context } from '@/lib/access/context';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import { DAY_MS, HOUR_MS } from '@/lib/core/durations';
import { auditKindSchema, type AuditKind } from '@/lib/core/schemas/activity';
import type { Db } from '@/lib/db/client';
import { inSlices, ROWS_PER_ROUND } from '@/lib/db/in-slices';
import { LATENCY_HOURS } from '@/lib/db/latency-log';
import { perDatabase } from '@/lib/db/per-database';

/** Counting a million entries is too much work for every minute. */
const COUNT_EVERY_MS = HOUR_MS;
const COUNTED_PER_STATEMENT = 20_000;
const FAILED_JOB_DAYS = 30;

const lastCountOf = perDatabase(() => ({ atMs: -Infinity, fullAt: new Map<AuditKind, Date>() }));

/** Keeps the audit, the timings and the failed jobs from growing for ever. */
export async function trimActivity(
  ctx: Context,
  entriesPerKind: number = AUDIT_LIMITS.entriesPerKind,
): Promise<void> {
  const { db } = ctx;
  const nowMs = ctx.now().getTime();
  const last = lastCountOf(ctx);
  const isCountDue = nowMs - last.atMs >= COUNT_EVERY_MS;
  for (const kind of auditKindSchema.options) {
    const fullAt = isCountDue ? await timeOfNth(db, kind, entriesPerKind) : null;
    if (fullAt) last.fullAt.set(kind, fullAt);
    const days =
      kind === 'read' || kind === 'refusal' ? AUDIT_LIMITS.readDays : AUDIT_LIMITS.otherDays;
    const before = new Date(Math.max(nowMs - days * DAY_MS, Number(last.fullAt.get(kind) ?? 0)));
    await inSlices(
      undefined,
      (rows) => db.$executeRaw`
        DELETE FROM "AuditEntry" WHERE ctid = ANY(ARRAY(
          SELECT ctid FROM "AuditEntry" WHERE kind = ${kind} AND at < ${before}
          ORDER BY at LIMIT ${rows}))`,
      ROWS_PER_ROUND,
    );
  }
  if (!isCountDue) return;
  await dropLeftovers(db);
  last.atMs = nowMs;
}

/** Counting from the newest; null when there are fewer. Entries of one instant stay or go together. */
async function timeOfNth(db: Db, kind: AuditKind, nth: number): Promise<Date | null> {
  let at: Date | undefined;
  for (let left = nth; left > 0; left -= COUNTED_PER_STATEMENT) {
    const [row] = await db.$queryRaw<{ at: Date }[]>`
      SELECT at FROM "AuditEntry" WHERE kind = ${kind} AND at < ${at ?? 'infinity'}::timestamptz
      ORDER BY at DESC OFFSET ${Math.min(left, COUNTED_PER_STATEMENT) - 1} LIMIT 1`;
    if (!row) return null;
    at = row.at;
  }
  return at ?? null;
}

async function dropLeftovers(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Latency" WHERE hour < now() - make_interval(hours => ${LATENCY_HOURS})`;
  await db.$executeRaw`DELETE FROM "AuditErasure" WHERE at < now() - interval '1 day'`;
  await db.$executeRaw`
    DELETE FROM "ChangeCursor" WHERE NOT EXISTS (SELECT FROM "Scope" WHERE id = "scopeId")`;
  await db.$executeRaw`
    DELETE FROM "PassedErasure" p WHERE NOT EXISTS (SELECT FROM "Erasure" WHERE id = p.id)`;
  // The subqueries make each of these one look into an index, however many entries there are.
  await db.$executeRaw`
    DELETE FROM "AuditUser" u
    WHERE (SELECT at FROM "AuditEntry" WHERE "userRef" = u.id ORDER BY "userRef", at LIMIT 1) IS NULL
      AND NOT EXISTS (SELECT FROM "Scope" s WHERE s."agentId" = u."agentId" AND s."userId" = u."userId")`;
  await db.$executeRaw`
    DELETE FROM "AuditCaller" c
    WHERE (SELECT at FROM "AuditEntry" WHERE "callerId" = c.id ORDER BY "callerId", at LIMIT 1) IS NULL`;
  await db.$executeRaw`
    SELECT FROM graphile_worker.complete_jobs(ARRAY(
      SELECT id FROM graphile_worker.jobs WHERE attempts >= max_attempts AND locked_at IS NULL
        AND run_at < now() - make_interval(days => ${FAILED_JOB_DAYS})))`;
}
