import type { Context } from '@/lib/access/context';
import { removeAgent } from '@/lib/agents/remove-agent';
import { DormouseError } from '@/lib/core/errors';
import { findDemoAgents } from '@/lib/db/demo';
import type { Demo as DemoRow } from '@/lib/db/generated/client';

/** Removes the agents and runs that this record accounts for. Safe to repeat and to race. */
export async function clearDemo(ctx: Context, demo: DemoRow): Promise<void> {
  if (demo.runsAfter) {
    await ctx.db.run.deleteMany({
      where: { id: { gt: demo.runsAfter }, createdAt: { in: demo.runTimes } },
    });
  }
  for (const id of await findDemoAgents(ctx.db, demo)) {
    await removeAgent(ctx, id).catch((error: unknown) => {
      if (!(error instanceof DormouseError && error.code === 'not_found')) throw error;
    });
  }
}
