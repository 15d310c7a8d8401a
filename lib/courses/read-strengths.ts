import type { Context } from '@/lib/access/context';
import type { Status } from '@/lib/core/schemas/memory';
import { scopesSql, strengthSql } from '@/lib/memory/strength-sql';
import type { Study } from './stored-course';

/** Passages of one chapter that are alike. */
export interface PassageGroup {
  chapter: number;
  /** Of their notes; null before they are read. */
  status: Status | null;
  /** A question is asked about them. */
  tested: boolean;
  count: number;
  /** The sum of their present strengths. */
  strength: number;
}

export function readStrengths(ctx: Context, { course, scope }: Study): Promise<PassageGroup[]> {
  return ctx.db.$queryRaw<PassageGroup[]>`
    SELECT p.chapter, m.status::text, q."passageId" IS NOT NULL AS tested, count(*)::int AS count,
      coalesce(sum(${strengthSql(scope.agent.settings)}), 0) AS strength
    FROM "CoursePassage" p CROSS JOIN ${scopesSql([scope])}
    LEFT JOIN "Memory" m ON m.id = p.id
    LEFT JOIN (
      SELECT DISTINCT "passageId" FROM "CourseQuestion"
      WHERE "courseId" = ${course.id}::uuid AND NOT retired
    ) q ON q."passageId" = p.id
    WHERE p."courseId" = ${course.id}::uuid
    GROUP BY 1, 2, 3`;
}

export function countIn(groups: readonly PassageGroup[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

/** Of those that are read and not in the trash: how many, and their mean strength. */
export function standingOf(groups: readonly PassageGroup[]): {
  count: number;
  strength: number | null;
} {
  const kept = groups.filter(({ status }) => status !== null && status !== 'trashed');
  const count = countIn(kept);
  const sum = kept.reduce((total, { strength }) => total + strength, 0);
  return { count, strength: count === 0 ? null : Math.round((1e6 * sum) / count) / 1e6 };
}
