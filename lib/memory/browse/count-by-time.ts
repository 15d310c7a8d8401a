import { HOUR_MS } from '@/lib/core/durations';
import type { Context } from '@/lib/access/context';
import { timeUnitSchema, type Timeline, type TimeUnit } from '@/lib/core/schemas/browse';
import { Prisma } from '@/lib/db/generated/client';
import { matchingSql, type Matching } from './filter-memories';

const MOST_SPANS = 100;
const HOURS: Record<TimeUnit, number> = {
  hour: 1,
  day: 24,
  week: 168,
  month: 730,
  year: 8_766,
  decade: 87_660,
  century: 876_600,
};

interface Range {
  first: Date | null;
  last: Date | null;
}

interface SpanRow {
  from: Date;
  to: Date;
  counts: Timeline['spans'][0]['counts'] | null;
}

/** How many of each kind were said in each hour, day or longer span. */
export async function countByTime(
  ctx: Context,
  matching: Matching,
  offsetMinutes: number,
): Promise<Timeline> {
  const all = matchingSql(ctx, matching);
  const [{ first, last }] = await ctx.db.$queryRaw<[Range]>`
    SELECT min(m.at) AS first, max(m.at) AS last ${all}`;
  if (!first || !last) return { unit: 'day', spans: [] };
  const hours = (last.getTime() - first.getTime()) / HOUR_MS;
  const unit = timeUnitSchema.options.find((each) => hours / HOURS[each] < MOST_SPANS) ?? 'century';

  const offset = Prisma.sql`make_interval(mins => ${offsetMinutes}::int)`;
  const step = Prisma.sql`${`1 ${unit}`}::interval`;
  const startOf = (time: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`date_trunc(${unit}::text, (${time} AT TIME ZONE 'UTC') + ${offset})`;
  const startAt = (time: Date): Prisma.Sql =>
    startOf(Prisma.sql`${time.toISOString()}::timestamptz`);
  const rows = await ctx.db.$queryRaw<SpanRow[]>`
    WITH counted AS (
      SELECT ${startOf(Prisma.sql`m.at`)} AS start, m.kind, count(*)::int ${all} GROUP BY 1, 2
    )
    SELECT (start - ${offset}) AT TIME ZONE 'UTC' AS "from",
      (start + ${step} - ${offset}) AT TIME ZONE 'UTC' AS "to",
      json_object_agg(kind, count ORDER BY kind) FILTER (WHERE kind IS NOT NULL) AS counts
    FROM generate_series(${startAt(first)}, ${startAt(last)}, ${step}) AS start
      LEFT JOIN counted USING (start)
    GROUP BY start ORDER BY start`;
  const spans = rows.map(({ from, to, counts }) => ({
    from: from.toISOString(),
    to: to.toISOString(),
    counts: counts ?? {},
  }));
  return { unit, spans };
}
