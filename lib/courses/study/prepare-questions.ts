import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { DormouseError } from '@/lib/core/errors';
import { questionSchema, type Question } from '@/lib/core/schemas/course';
import { loadMemories } from '@/lib/memory/load-memories';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { excerptOf } from '@/lib/reasoning/excerpt';
import { readAskable } from '../askable';
import type { Study } from '../stored-course';
import { advance } from './advance';

const SLICE_PASSAGES = 6;
const PASSAGE_CHARS = 2_000;

/** Makes questions from a few passages that have none, or were edited since. Then opens the round. */
export async function prepareQuestions(
  ctx: Context,
  study: Study,
  signal: AbortSignal,
): Promise<void> {
  const { course, scope } = study;
  const rows = await ctx.db.coursePassage.findMany({
    where: { courseId: course.id, quota: { gt: 0 } },
    orderBy: { position: 'asc' },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  const due = (await loadMemories(ctx, ctx.db, [scope], [...byId.keys()]))
    .map(({ id, state }) => ({ ...byId.get(id)!, state, key: ctx.codec.key(state.content) }))
    .filter(({ state, key, askedKey }) => state.status !== 'trashed' && key !== askedKey)
    .slice(0, SLICE_PASSAGES);
  if (due.length === 0) return openRound(ctx, study);

  const reasoner = await chooseReasoner(ctx, { agent: course.agentId, occasion: course.id });
  const made = await reasoner.makeQuestions(
    due.map(({ state, quota }) => ({
      title: state.title ?? '',
      text: excerptOf(state.content, PASSAGE_CHARS),
      count: quota,
    })),
    signal,
  );
  // A question that two passages answer differently would be wrong for one of them.
  const others = (await readAskable(ctx, course)).filter(
    ({ passageId }) => !due.some(({ id }) => id === passageId),
  );
  const asked = new Set(others.map(({ body }) => ctx.codec.open<Question>(body).question));
  const data = due.flatMap(({ id, quota }, i) =>
    (made[i] ?? [])
      .filter((question) => questionSchema.safeParse(question).success)
      .slice(0, quota)
      .filter(({ question }) => !asked.has(question) && asked.add(question))
      .map((question) => ({
        id: uuid(),
        courseId: course.id,
        passageId: id,
        origin: reasoner.kind,
        body: ctx.codec.seal(question),
      })),
  );
  await ctx.db.$transaction(async (tx) => {
    await advance(tx, course);
    for (const { id, key } of due) {
      await tx.courseQuestion.updateMany({ where: { passageId: id }, data: { retired: true } });
      await tx.coursePassage.update({ where: { id }, data: { askedKey: key } });
    }
    await tx.courseQuestion.createMany({ data });
  });
}

async function openRound(ctx: Context, { course }: Study): Promise<void> {
  const courseId = course.id;
  if ((await readAskable(ctx, course)).length === 0) {
    // So that trying again, perhaps with a model, asks afresh.
    const barren = { courseId, questions: { none: { retired: false } } };
    await ctx.db.coursePassage.updateMany({ where: barren, data: { askedKey: null } });
    throw new DormouseError(
      'conflict',
      'There is nothing to ask: no question could be made from this text, or the passages were deleted. Restore them, or add the course anew with questions.',
    );
  }
  await ctx.db.$transaction(async (tx) => {
    await advance(tx, course, { phase: 'testing' });
    await tx.courseRound.create({ data: { courseId, number: course.round, startedAt: ctx.now() } });
  });
}
