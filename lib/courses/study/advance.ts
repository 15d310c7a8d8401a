import type { Queries } from '@/lib/db/client';
import type { StoredCourse } from '../stored-course';

/** The course was paused, removed, redacted or advanced after the step read it. */
export class Overtaken extends Error {}

type Fields = Partial<
  Pick<StoredCourse, 'status' | 'phase' | 'round' | 'nextRoundAt' | 'wakeAt' | 'body'>
>;

/** Opens the transaction in which a step stores its work, so that each step is applied once. */
export async function advance(
  tx: Queries,
  { id, revision }: StoredCourse,
  fields: Fields = {},
): Promise<void> {
  const data = { ...fields, revision: revision + 1 };
  const { count } = await tx.course.updateMany({ where: { id, revision }, data });
  if (count === 0) throw new Overtaken();
}
