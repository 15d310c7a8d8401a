import { LRUCache } from 'lru-cache';
import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { Prisma } from '@/lib/db/generated/client';
import { perDatabase } from '@/lib/db/per-database';

const { sql } = Prisma;

/** The scopes to look in, and what to look for. */
export interface Matching extends Browsing {
  filter: MemoryFilter;
  /** The ids that match the filter's `q`, the best first. */
  matches?: readonly string[];
}

/** Compared as JSON, which spares a conversion through text for each row. */
export function bearsOnSql(perspectiveKey: string): Prisma.Sql {
  return sql`m.perspectives -> ${perspectiveKey}::text > '0'`;
}

/** The condition on a memory `m`, apart from its scope. */
export function filterSql({ codec }: Context, { agent, filter, matches }: Matching): Prisma.Sql {
  const { kind, status, tag, conversation, perspective, sourceOf, derivedFrom, from, to } = filter;
  const perspectiveKey = perspective && findPerspective(agent, perspective).key;
  const conditions = [
    sql`true`,
    kind && sql`m.kind = ${kind}::"Kind"`,
    status !== 'all' && sql`m.status = ${status}::"Status"`,
    tag && sql`m."tagKeys" @> ARRAY[${codec.key(tag)}::text]`,
    conversation && sql`m."conversationKey" = ${codec.key(conversation)}`,
    perspectiveKey && bearsOnSql(perspectiveKey),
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

const countsOf = perDatabase(() => new LRUCache<string, number>({ max: 1_000 }));

/**
 * Counting reads every match, so a later page takes the first one's count while nothing is written.
 * `counted` is that count, if the first page's own query gave it.
 */
export async function countMatching(
  ctx: Context,
  matching: Matching,
  isLaterPage: boolean,
  counted?: number | null,
): Promise<number> {
  const all = matchingSql(ctx, matching);
  const revisions = matching.scopes.map(({ revision }) => revision);
  const key = ctx.codec.key(all.sql, JSON.stringify([all.values, revisions]));
  const known = isLaterPage ? countsOf(ctx).get(key) : counted;
  const total =
    known ??
    (await ctx.db.$queryRaw<[{ total: number }]>`SELECT count(*)::int AS total ${all}`)[0].total;
  countsOf(ctx).set(key, total);
  return total;
}
