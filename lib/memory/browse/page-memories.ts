import { z } from 'zod';
import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import { DormouseError } from '@/lib/core/errors';
import { badCursor } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryQuery } from '@/lib/core/schemas/memory-requests';
import { Prisma } from '@/lib/db/generated/client';
import { showMemories } from '../load-memories';
import { scopesSql, strengthSql } from '../strength-sql';

const { sql } = Prisma;

interface Order {
  value: Prisma.Sql;
  isTime?: boolean;
  ascending?: boolean;
}

/** The sort value and id of the last row, so that writes between pages skip or repeat nothing. */
const cursorSchema = z.tuple([z.coerce.number(), z.uuid()]);

/** One page of a list. `matches` are the ids that match `q`, the best first. */
export async function pageMemories(
  ctx: Context,
  { agent, scopes }: Browsing,
  query: MemoryQuery,
  matches?: readonly string[],
): Promise<Page<Memory>> {
  const perspective = query.perspective && findPerspective(agent, query.perspective).key;
  const where = filterOf(ctx, query, perspective, matches);
  const order = orderOf(query, strengthSql(agent.settings, perspective), matches);
  const direction = order.ascending ? sql`ASC` : sql`DESC`;
  // Taking each scope's first rows on its own lets an index give them in order.
  const rows = await ctx.db.$queryRaw<{ id: string; value: number | Date }[]>`
    SELECT page.* FROM ${scopesSql(scopes)}, LATERAL (
      SELECT m.id, ${order.value} AS value FROM "Memory" m
      WHERE ${where} AND ${afterCursor(order, query.cursor)}
      ORDER BY value ${direction}, m.id ${direction} LIMIT ${query.limit + 1}
    ) page
    ORDER BY page.value ${direction}, page.id ${direction} LIMIT ${query.limit + 1}`;
  const [{ total }] = await ctx.db.$queryRaw<[{ total: number }]>`
    SELECT count(*)::int AS total FROM ${scopesSql(scopes)}, "Memory" m WHERE ${where}`;
  const ids = rows.slice(0, query.limit).map(({ id }) => id);
  const last = rows.length > query.limit ? rows[query.limit - 1] : undefined;
  return {
    items: await showMemories(ctx, scopes, ids),
    total,
    nextCursor: last ? `${Number(last.value)}_${last.id}`.replace('+', '') : null,
  };
}

function filterOf(
  { codec }: Context,
  { kind, status, tag, conversation, sourceOf, derivedFrom }: MemoryQuery,
  perspectiveKey?: string,
  matches?: readonly string[],
): Prisma.Sql {
  const conditions = [
    sql`m."scopeId" = s.id`,
    kind && sql`m.kind = ${kind}::"Kind"`,
    status !== 'all' && sql`m.status = ${status}::"Status"`,
    tag && sql`${codec.key(tag)} = ANY(m."tagKeys")`,
    conversation && sql`m."conversationKey" = ${codec.key(conversation)}`,
    perspectiveKey && sql`(m.perspectives ->> ${perspectiveKey})::float8 > 0`,
    sourceOf && sql`m.id IN (SELECT "sourceId" FROM "Source" WHERE "memoryId" = ${sourceOf}::uuid)`,
    derivedFrom &&
      sql`m.id IN (SELECT "memoryId" FROM "Source" WHERE "sourceId" = ${derivedFrom}::uuid)`,
    matches && sql`m.id = ANY(${matches}::uuid[])`,
  ];
  return Prisma.join(conditions.filter(Boolean), ' AND ');
}

function orderOf(query: MemoryQuery, strength: Prisma.Sql, matches?: readonly string[]): Order {
  switch (query.sort ?? (matches ? 'relevance' : query.perspective ? 'strength' : 'newest')) {
    case 'relevance':
      if (!matches) throw new DormouseError('invalid_request', 'sort: relevance needs q.');
      return { value: sql`array_position(${matches}::uuid[], m.id)`, ascending: true };
    case 'newest':
      return { value: sql`m.at`, isTime: true };
    case 'oldest':
      return { value: sql`m.at`, isTime: true, ascending: true };
    case 'strength':
      return { value: strength };
    case 'uses':
      return { value: sql`m.uses` };
    case 'lastUsed':
      return { value: sql`coalesce(m."lastUsedAt", 'epoch')`, isTime: true };
  }
}

function afterCursor({ value, isTime, ascending }: Order, cursor?: string): Prisma.Sql {
  if (cursor === undefined) return sql`true`;
  const parsed = cursorSchema.safeParse(cursor.split('_'));
  if (!parsed.success) throw badCursor();
  const [last, id] = parsed.data;
  const time = new Date(last).toJSON();
  if (isTime && !/^[0-9]{4}(?<!0000)-/.test(time)) throw badCursor();
  const bound = isTime ? sql`${time}::timestamptz` : sql`${last}::float8`;
  return sql`(${value}, m.id) ${ascending ? sql`>` : sql`<`} (${bound}, ${id}::uuid)`;
}
