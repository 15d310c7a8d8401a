import { z } from 'zod';
import type { Context } from '@/lib/access/context';
import { findPerspective } from '@/lib/agents/stored-agent';
import { invalidRequest } from '@/lib/core/errors';
import { badCursor } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import { statusSchema } from '@/lib/core/schemas/memory';
import type { ListedMemory, MemoryQuery } from '@/lib/core/schemas/memory-requests';
import { Prisma } from '@/lib/db/generated/client';
import { showMemories } from '../load-memories';
import { scopesSql, strengthSql } from '../strength-sql';
import { countMatching, filterSql, type Matching } from './filter-memories';

const { sql } = Prisma;

type Paging = Pick<MemoryQuery, 'sort' | 'limit' | 'cursor'>;

interface Order {
  value: Prisma.Sql;
  isTime?: boolean;
  ascending?: boolean;
}

interface Row {
  id: string;
  value: number | Date;
  total: number | null;
}

/** The sort value and id of the last row, so that writes between pages skip or repeat nothing. */
const cursorSchema = z.tuple([z.coerce.number(), z.uuid()]);

/** One page of a list. */
export async function pageMemories(
  ctx: Context,
  matching: Matching,
  paging: Paging,
): Promise<Page<ListedMemory>> {
  const { items: ids, ...page } = await pageIds(ctx, matching, paging);
  const disputed = await findDisputed(ctx, ids);
  const memories = await showMemories(ctx, matching.scopes, ids);
  const items = memories.map((each) =>
    disputed.has(each.id) ? { ...each, disputed: true } : each,
  );
  return { items, ...page };
}

export async function pageIds(
  ctx: Context,
  matching: Matching,
  { sort, limit, cursor }: Paging,
): Promise<Page<string>> {
  const { status, tag, perspective } = matching.filter;
  const statuses = status === 'all' ? statusSchema.options : [status];
  const order = orderOf(matching, sort);
  const direction = order.ascending ? sql`ASC` : sql`DESC`;
  const firstRows = sql`ORDER BY value ${direction}, id ${direction} LIMIT ${limit + 1}`;
  // Where counting has to look at each row, the first page is picked in the same pass. Otherwise,
  // taking the first rows of each scope and status on their own lets an index give them in order.
  const counts = cursor === undefined && Boolean(tag ?? perspective ?? matching.matches);
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT page.*, ${counts ? sql`(count(*) OVER ())::int` : sql`NULL::int`} AS total
    FROM ${scopesSql(matching.scopes)},
      unnest(${statuses}::text[]::"Status"[]) AS wanted(status), LATERAL (
        SELECT m.id, ${order.value} AS value FROM "Memory" m
        WHERE m."scopeId" = s.id AND m.status = wanted.status
          AND ${filterSql(ctx, matching)} AND ${afterCursor(order, cursor)}
        ${counts ? sql`OFFSET 0` : firstRows}
      ) page ${firstRows}`;
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const isWhole = cursor === undefined && !last;
  return {
    items: rows.slice(0, limit).map(({ id }) => id),
    total: isWhole
      ? rows.length
      : await countMatching(ctx, matching, cursor !== undefined, rows[0]?.total),
    nextCursor: last ? `${Number(last.value)}_${last.id}`.replace('+', '') : null,
  };
}

function orderOf(
  { agent, filter: { perspective }, matches }: Matching,
  sort: Paging['sort'],
): Order {
  switch (sort ?? (matches ? 'relevance' : perspective ? 'strength' : 'newest')) {
    case 'relevance':
      if (!matches) throw invalidRequest('sort: relevance needs q.');
      return { value: sql`array_position(${matches}::uuid[], m.id)`, ascending: true };
    case 'newest':
      return { value: sql`m.at`, isTime: true };
    case 'oldest':
      return { value: sql`m.at`, isTime: true, ascending: true };
    case 'strength':
      return {
        value: strengthSql(agent.settings, perspective && findPerspective(agent, perspective).key),
      };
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

/** Those with an undecided conflict in which both sides still stand. */
async function findDisputed(ctx: Context, ids: string[]): Promise<Set<string>> {
  const stands = { status: { in: ['active' as const, 'archived' as const] } };
  const reviews = await ctx.db.review.findMany({
    where: {
      OR: [{ firstId: { in: ids } }, { secondId: { in: ids } }],
      type: 'conflict',
      decidedAt: null,
      first: stands,
      second: stands,
    },
    select: { firstId: true, secondId: true },
  });
  return new Set(reviews.flatMap(({ firstId, secondId }) => [firstId, secondId]));
}
