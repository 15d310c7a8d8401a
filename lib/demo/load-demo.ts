import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { putAgent } from '@/lib/agents/put-agent';
import { DormouseError } from '@/lib/core/errors';
import { findDemoAgents, readDemo } from '@/lib/db/demo';
import { isOutage } from '@/lib/db/failures';
import { log } from '@/lib/system/log';
import type { Demo as DemoRow, Prisma } from '@/lib/db/generated/client';
import type { Means } from '@/lib/reasoning/choose-reasoner';
import { flushRecalls } from '@/lib/recall/recall-log';
import { clearDemo } from './clear-demo';
import { clockFrom, dateOf } from './clock';
import { PARTS, type Stage } from './step';
import { STORY } from './story/story';

/** The story ends this long ago, which allows for machines whose clocks differ. */
const ENDS_AGO_MINUTES = 1;

/** Changes the record, and throws when the request that it was read under has been replaced. */
type Update = (data: Prisma.DemoUpdateManyMutationInput) => Promise<DemoRow>;

class Unwanted extends Error {}

/**
 * The job: makes the installation match the latest request. A load that was cut short is cleared
 * and begun again.
 */
export async function settleDemo(ctx: Context, signal: AbortSignal): Promise<void> {
  const demo = await readDemo(ctx.db);
  if (demo?.status !== 'loading' && demo?.status !== 'absent') return;
  const where = { requestId: demo.requestId };
  const update: Update = async (data) => {
    const [row] = await ctx.db.demo.updateManyAndReturn({ where, data });
    if (!row) throw new Unwanted();
    return row;
  };
  try {
    await clearDemo(ctx, demo);
    if (demo.status === 'absent') await ctx.db.demo.deleteMany({ where });
    else await load(ctx, update, signal);
  } catch (error) {
    if (error instanceof Unwanted) return;
    if (signal.aborted || isOutage(error) || demo.status === 'absent') throw error;
    // A step also fails when the demo is removed under it, and then that is no failure.
    const { count } = await ctx.db.demo.updateMany({
      where,
      data: { status: 'failed', detail: causeOf(error) },
    });
    if (count > 0 && !(error instanceof DormouseError)) {
      log.error({ err: error }, 'Loading the demo failed');
    }
  }
}

function causeOf(error: unknown): string {
  return error instanceof DormouseError
    ? error.message
    : "Something went wrong inside Dormouse. The worker's log has the cause.";
}

async function load(real: Context, update: Update, signal: AbortSignal): Promise<void> {
  const endsAt = dateOf({ minutes: -ENDS_AGO_MINUTES }, real.now());
  const agentIds = await findFreeIds(real);
  await update({ agentIds, endsAt, runTimes: [], runsAfter: uuid() });

  const steps = STORY.map((step) => ({ ...step, date: dateOf(step.at, endsAt) })).sort(
    (one, other) => one.date.getTime() - other.date.getTime(),
  );
  const total = steps.reduce((sum, { effort }) => sum + effort, 0);
  const stage: Omit<Stage, 'ctx'> = {
    signal,
    tasks: new Map(),
    agentOf: (part) => agentIds[PARTS.indexOf(part)]!,
    claimRun: async (at) => void (await update({ runTimes: { push: at } })),
  };
  let done = 0;
  for (const [i, step] of steps.entries()) {
    signal.throwIfAborted();
    const demo = await update({ progress: done / total, detail: step.doing });
    // The story begins by creating them, one a step.
    if ((await findDemoAgents(real.db, demo)).length < Math.min(i, PARTS.length)) {
      throw new DormouseError('conflict', 'One of its agents was removed while it loaded.');
    }
    const now = clockFrom(step.date, () => real.now());
    const ctx: Context & Means = { ...real, now, localOnly: true };
    await step.play({ ...stage, ctx });
    done += step.effort;
  }

  await flushRecalls(real);
  for (const id of await findDemoAgents(real.db, await update({ progress: 1 }))) {
    await putAgent(real, id, { settings: { autoSleep: true } });
  }
  await update({ status: 'ready', detail: null });
}

/** `demo-buyer`, or else `demo-buyer-2` and so on. */
async function findFreeIds({ db }: Context): Promise<string[]> {
  const rows = await db.agent.findMany({
    where: { id: { startsWith: 'demo-' } },
    select: { id: true },
  });
  const taken = new Set(rows.map(({ id }) => id));
  return PARTS.map((part) => {
    let id = `demo-${part}`;
    for (let n = 2; taken.has(id); n++) id = `demo-${part}-${n}`;
    return id;
  });
}
