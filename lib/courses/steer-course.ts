import type { Context } from '@/lib/access/context';
import { DormouseError, notFound } from '@/lib/core/errors';
import type { Course, RemovedCourse } from '@/lib/core/schemas/course';
import { changeInBulk } from '@/lib/memory/curate/change-in-bulk';
import { getCourse } from './get-course';
import { enqueueStudy, findStudyToChange, openCourse } from './stored-course';

/** `resume` also tries a failed course again. `study` resumes, and brings the next round forward. */
type Order = 'pause' | 'resume' | 'study';

export async function steerCourse(ctx: Context, id: string, order: Order): Promise<Course> {
  await findStudyToChange(ctx, id);
  await ctx.db.$transaction(async (tx) => {
    // Locks the row, and overtakes a step that is under way only if the order is to stop.
    const [row] = await tx.course.updateManyAndReturn({
      where: { id },
      data: { revision: { increment: Number(order === 'pause') } },
    });
    if (!row) throw notFound('course', id);
    const { status, phase, state } = openCourse(ctx, row);
    if (status === 'finished') throw new DormouseError('conflict', 'This course has finished.');
    await tx.course.update({
      where: { id },
      data: {
        status: order === 'pause' ? 'paused' : 'active',
        body: ctx.codec.seal({ ...state, error: null, postponed: null }),
        wakeAt: null,
        nextRoundAt: order === 'study' && phase === 'resting' ? ctx.now() : undefined,
      },
    });
    if (order !== 'pause') await enqueueStudy(tx, id);
  });
  return getCourse(ctx, id);
}

/** The course goes last, so a removal that is cut short can be asked for again. */
export async function removeCourse(
  ctx: Context,
  id: string,
  { trash = false }: { trash?: boolean },
): Promise<RemovedCourse> {
  const { course } = await findStudyToChange(ctx, id);
  await ctx.db.course.updateMany({
    where: { id, status: 'active' },
    data: { status: 'paused', wakeAt: null, revision: { increment: 1 } },
  });
  const where = { courseId: id, body: null };
  const read = trash ? await ctx.db.coursePassage.findMany({ where, select: { id: true } }) : [];
  const ids = read.map((passage) => passage.id);
  const { changed, group } = await changeInBulk(ctx, course.agentId, { action: 'delete', ids });
  await ctx.db.course.deleteMany({ where: { id } });
  return { id, trashed: changed, group };
}
