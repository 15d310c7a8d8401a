import type { Context } from '@/lib/access/context';
import { permitInstallation } from '@/lib/access/permit';
import { DormouseError } from '@/lib/core/errors';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import { LIVE_RUN_STATUSES } from '@/lib/core/runs/state';
import type { Run } from '@/lib/core/schemas/run';
import { findDemoAgents, readDemo } from '@/lib/db/demo';
import { startRun } from '@/lib/orchestrator/start-run';
import { getRun } from '@/lib/runs/read/get-runs';
import { PARTS } from './step';
import { LIVE_BRIEF, LIVE_GOAL } from './story/live-brief';

/** Has the built-in orchestrator work through a brief with the demo's specialists. */
export async function playDemoRun(ctx: Context): Promise<Run> {
  permitInstallation(ctx.caller, 'admin');
  const demo = await readDemo(ctx.db);
  const assistant = demo?.agentIds[PARTS.indexOf('assistant')];
  const agents = (await findDemoAgents(ctx.db, demo)).filter((id) => id !== assistant);
  if (demo?.status !== 'ready' || !demo.endsAt || agents.length === 0) {
    throw new DormouseError('conflict', 'The demo is not loaded.');
  }
  const playing = await ctx.db.run.findFirst({
    where: { createdAt: { in: demo.runTimes, gt: demo.endsAt }, status: { in: LIVE_RUN_STATUSES } },
  });
  if (playing) return getRun(ctx, playing.id);
  // The demo knows its runs by their times, and takes them with it.
  const at = ctx.now();
  await ctx.db.demo.updateMany({
    where: { requestId: demo.requestId },
    data: { runTimes: { push: at } },
  });
  const contextTokens = ORCHESTRATOR_RULES.contextTokens.min;
  const request = { goal: LIVE_GOAL, input: LIVE_BRIEF, execute: true, agents, contextTokens };
  return startRun({ ...ctx, now: () => at }, request, true);
}
