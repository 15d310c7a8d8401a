import type { Context } from '@/lib/access/context';
import { markActive } from '@/lib/agents/active-day';
import { newState } from '@/lib/core/memory-state';
import { keyOfNote, readMarks } from '@/lib/memory/tombstones';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftNew } from '@/lib/memory/write/drafts';
import type { PassageBody, Study } from '../stored-course';
import { advance } from './advance';

/** Half of what was said to the agent starts with: reading is not yet knowing. */
const READ_STRENGTH = 0.5;
const SLICE_PASSAGES = 8;

/** Stores the next few passages as notes. Each is read once, so what a person does to it stays. */
export async function readPassages(ctx: Context, { course, scope }: Study): Promise<void> {
  const unread = await ctx.db.coursePassage.findMany({
    where: { courseId: course.id, body: { not: null } },
    orderBy: { position: 'asc' },
    take: SLICE_PASSAGES,
  });
  if (unread.length === 0) return advance(ctx.db, course, { phase: 'preparing' });
  const notes = unread.map(({ id, body }) => {
    const { title, text } = ctx.codec.open<PassageBody>(body!);
    const filing = { tags: [course.state.title], metadata: { course: course.id } };
    const state = newState('note', { title, content: text, ...filing }, ctx.now());
    return { ...draftNew('memory', state), id, trace: { strength: READ_STRENGTH } };
  });
  const keys = notes.map(({ after }) => keyOfNote(ctx.codec, after.content));
  const marks = await readMarks(ctx.db, scope, keys);
  const drafts = notes.filter((_, i) => !marks.has(keys[i]!));
  const erased = notes.filter((note) => !drafts.includes(note)).map(({ id }) => id);
  const where = { id: { in: unread.map(({ id }) => id) } };
  const occasion = { cause: 'course', group: course.id } as const;
  await commitChanges(ctx, await markActive(ctx, scope), occasion, async (db) => {
    // Another worker's notes would clash with these before `advance` could say so.
    const isRead = (await db.memory.count({ where })) > 0;
    return {
      drafts: isRead ? [] : drafts,
      result: null,
      async alongside(tx) {
        await advance(tx, course);
        await tx.coursePassage.deleteMany({ where: { id: { in: erased } } });
        await tx.coursePassage.updateMany({ where, data: { body: null } });
      },
    };
  });
}
