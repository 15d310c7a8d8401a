import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { DEFAULT_AGENT_SETTINGS, type AgentSettings } from '@/lib/core/agent-settings';
import { notFound } from '@/lib/core/errors';
import { nextRun } from '@/lib/core/schedule';
import type { Agent, AgentInput } from '@/lib/core/schemas/agent';
import { enqueueReweigh } from '@/lib/db/jobs';
import { getAgent } from './get-agent';
import { lockAgent } from './lock-agent';
import { ensureScope } from './open-scope';
import { keyPerspectives, type Profile } from './stored-agent';

/** Creates the agent or changes it. What the input leaves out keeps its value. */
export async function putAgent(ctx: Context, id: string, input: AgentInput): Promise<Agent> {
  permitAgent(ctx.caller, 'curator', id);
  await ensureScope(ctx, { agent: id });
  const { settings: newSettings, perspectives, ...texts } = input;
  await ctx.db.$transaction(async (tx) => {
    const row = await lockAgent(tx, id);
    if (!row) throw notFound('agent', id);
    const profile: Profile = { ...ctx.codec.open<Profile>(row.body), ...texts };
    if (perspectives) profile.perspectives = keyPerspectives(ctx.codec, perspectives);
    const settings = withoutDefaults({
      ...(row.settings as Partial<AgentSettings>),
      ...newSettings,
    });
    const { autoSleep, sleepSchedule } = { ...DEFAULT_AGENT_SETTINGS, ...settings };
    await tx.agent.update({
      where: { id },
      data: {
        body: ctx.codec.seal(profile),
        settings,
        nextSleepAt: autoSleep ? nextRun(sleepSchedule, ctx.now()) : null,
      },
    });
    if (perspectives) await enqueueReweigh(tx, id);
  });
  return getAgent(ctx, id);
}

/** A setting that is put back to its default follows the default from then on. */
function withoutDefaults(settings: Partial<AgentSettings>): Partial<AgentSettings> {
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([name, value]) =>
        !isDeepStrictEqual(value, DEFAULT_AGENT_SETTINGS[name as keyof AgentSettings]),
    ),
  );
}
