import { v7 as uuid } from 'uuid';
import { putAgent } from '@/lib/agents/put-agent';
import { putUser } from '@/lib/agents/users';
import type { AgentInput } from '@/lib/core/schemas/agent';
import type { SleepSummary } from '@/lib/core/schemas/sleep';
import { runSleep } from '@/lib/sleep/run-sleep';
import { blankReport } from '@/lib/sleep/stored-sleep';
import type { Moment } from './clock';
import type { Part, Step } from './step';

/** Its triggers are off, since they go by today's clock and would all fire at once. */
export function createAgent(
  at: Moment,
  part: Part,
  profile: AgentInput,
  users: Record<string, string> = {},
): Step {
  return {
    at,
    doing: 'Creating the agents',
    effort: 1,
    async play({ ctx, agentOf }) {
      await putAgent(ctx, agentOf(part), { ...profile, settings: { autoSleep: false } });
      for (const [id, name] of Object.entries(users)) {
        await putUser(ctx, agentOf(part), id, { name });
      }
    },
  };
}

/** It is not queued, because a worker would run it by today's clock. */
export function sleep(at: Moment, part: Part, trigger: SleepSummary['trigger']): Step {
  return {
    at,
    doing: 'Sleeping on it',
    effort: 15,
    async play({ ctx, agentOf, signal }) {
      const id = uuid();
      await ctx.db.sleep.create({
        data: {
          id,
          agentId: agentOf(part),
          trigger,
          preview: false,
          status: 'queued',
          body: ctx.codec.seal(blankReport()),
          createdAt: ctx.now(),
        },
      });
      await runSleep(ctx, id, signal);
    },
  };
}
