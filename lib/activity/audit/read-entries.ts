import type { Context } from '@/lib/access/context';
import { permitAddress, permitRole } from '@/lib/access/permit';
import type { AuditEntry, AuditFilter } from '@/lib/core/schemas/activity';
import { Prisma } from '@/lib/db/generated/client';

/** Where a list goes on: entries are in order of time, then id. */
export type Position = Pick<AuditEntry, 'at' | 'id'>;

const IS_PAGE_VIEW = Prisma.sql`
  e.door = 'dashboard' AND e.kind = 'read' AND e.outcome = 'ok' AND e.operation <> 'recall'`;

/** The condition on `e` for the entries that match and that the caller may see. */
export async function permitFilter(ctx: Context, filter: AuditFilter): Promise<Prisma.Sql> {
  const { caller } = ctx;
  permitRole(caller, 'admin');
  const agent = filter.agent ?? caller.agent;
  const { user } = permitAddress(caller, 'admin', { agent: agent ?? '', user: filter.user });
  const conditions = [
    Prisma.sql`true`,
    agent && Prisma.sql`e."agentId" = ${agent}`,
    user && (await aboutUser(ctx, agent, user)),
    filter.caller && Prisma.sql`e."callerId" = ${filter.caller}`,
    filter.kind && Prisma.sql`e.kind = ${filter.kind}`,
    filter.memory && Prisma.sql`e."memoryIds" @> ARRAY[${filter.memory}::uuid]`,
    filter.from && Prisma.sql`e.at >= ${new Date(filter.from)}`,
    filter.to && Prisma.sql`e.at < ${new Date(filter.to)}`,
    filter.skipPageViews && Prisma.sql`NOT (${IS_PAGE_VIEW})`,
  ];
  return Prisma.join(conditions.filter(Boolean), ' AND ');
}

/** Looked up first, so that the planner sees the numbers and can use their index in order. */
async function aboutUser({ db }: Context, agent: string | null, user: string): Promise<Prisma.Sql> {
  const refs = await db.auditUser.findMany({
    where: { userId: user, agentId: agent ?? undefined },
  });
  if (refs.length === 0) return Prisma.sql`false`;
  return Prisma.sql`e."userRef" IN (${Prisma.join(refs.map(({ id }) => id))})`;
}

/** The newest first. */
export async function readEntries(
  { db }: Context,
  where: Prisma.Sql,
  after: Position | null,
  limit: number,
): Promise<AuditEntry[]> {
  const older = after
    ? Prisma.sql`AND (e.at, e.id) < (${new Date(after.at)}::timestamptz, ${after.id}::uuid)`
    : Prisma.empty;
  const rows = await db.$queryRaw<(Omit<AuditEntry, 'at'> & { at: Date })[]>`
    SELECT e.id, e.at, e.kind, e.operation, e.outcome, e.door,
      json_build_object('id', e."callerId", 'name', c.name) AS caller,
      e."agentId" AS agent, u."userId" AS "user",
      e."userRef" IS NOT NULL AND u.id IS NULL AS "userErased", e."subjectId" AS subject,
      to_json(e."memoryIds") AS memories, e."memoryCount", to_json(e."otherIds") AS others
    FROM (
      SELECT * FROM "AuditEntry" e WHERE ${where} ${older} ORDER BY at DESC, id DESC LIMIT ${limit}
    ) e
    LEFT JOIN "AuditCaller" c ON c.id = e."callerId"
    LEFT JOIN "AuditUser" u ON u.id = e."userRef"
    ORDER BY e.at DESC, e.id DESC`;
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}
