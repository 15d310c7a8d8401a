import type { Context } from '@/lib/access/context';

export interface Askable {
  id: string;
  passageId: string | null;
  origin: string;
  body: string;
  /** In the round that is under way or comes next. */
  answered: boolean;
}

/** The questions that a round asks: not those whose passage is in the trash. */
export function readAskable(
  ctx: Context,
  { id, round }: { id: string; round: number },
): Promise<Askable[]> {
  return ctx.db.$queryRaw<Askable[]>`
    SELECT q.id, q."passageId", q.origin, q.body, a.id IS NOT NULL AS answered
    FROM "CourseQuestion" q
    LEFT JOIN "Memory" m ON m.id = q."passageId"
    LEFT JOIN "CourseAnswer" a ON a."questionId" = q.id AND a.round = ${round}
    WHERE q."courseId" = ${id}::uuid AND NOT q.retired AND m.status IS DISTINCT FROM 'trashed'
    ORDER BY q.id`;
}
