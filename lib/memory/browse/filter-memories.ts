import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { Prisma } from '@/lib/db/generated/client';

const { sql } = Prisma;

/** The scopes to look in, and what to look for. */
export interface Matching extends Browsing {
  filter: MemoryFilter;
  /** The ids that match the filter's `q`, the best first. */
  matches?: readonly string[];
}

/** The condition on a memory `m`, apart from its scope. */
export function filterSql({ codec }: Context, { agent, filter, matches }: Matching): Prisma.Sql {
  const { kind, status, tag, conversation, perspective, sourceOf, derivedFrom, from, to } = filter;
  const perspectiveKey = perspective && findPerspective(agent, perspective).key;
  const conditions = [
    sql`true`,
    kind && sql`m.kind = ${kind}::"Kind"`,
    status !== 'all' && sql`m.status = ${status}::"Status"`,
    tag && sql`${codec.key(tag)} = ANY(m."tagKeys")`,
    conversation && sql`m."conversationKey" = ${codec.key(conversation)}`,
    perspectiveKey && sql`(m.perspectives ->> ${perspectiveKey})::float8 > 0`,
    sourceOf && sql`m.id IN (SELECT "sourceId" FROM "Source" WHERE "memoryId" = ${sourceOf}::uuid)`,
    derivedFrom &&
      sql`m.id IN (SELECT "memoryId" FROM "Source" WHERE "sourceId" = ${derivedFrom}::uuid)`,
    from && sql`m.at >= ${new Date(from).toISOString()}::timestamptz`,
    to && sql`m.at < ${new Date(to).toISOString()}::timestamptz`,
    matches && sql`m.id = ANY(${matches}::uuid[])`,
  ];
  return Prisma.join(conditions.filter(Boolean), ' AND ');
}

/** `FROM` and `WHERE` for all that match, as `m`. */
export function matchingSql(ctx: Context, matching: Matching): Prisma.Sql {
  return sql`FROM "Memory" m
    WHERE m."scopeId" = ANY(${matching.scopes.map(({ id }) => id)}::int[])
      AND ${filterSql(ctx, matching)}`;
}

export async function countMatching(ctx: Context, matching: Matching): Promise<number> {
  const [{ total }] = await ctx.db.$queryRaw<[{ total: number }]>`
    SELECT count(*)::int AS total ${matchingSql(ctx, matching)}`;
  return total;
}
