import type { Context } from '@/lib/access/context';
import { enqueueStudy } from './stored-course';

export async function startDueCourses(ctx: Context): Promise<void> {
  const where = { wakeAt: { lte: ctx.now() } };
  for (const { id } of await ctx.db.course.findMany({ where, select: { id: true } })) {
    await ctx.db.$transaction(async (tx) => {
      const data = { wakeAt: null };
      const { count } = await tx.course.updateMany({ where: { id, ...where }, data });
      if (count > 0) await enqueueStudy(tx, id);
    });
  }
}
